// Your own helpers: `cathode run` loads this file before each script, and never changes it.
// In scope: app, page and tools; in VS Code also editor and workbench.

void print(Object value) {
  System.out.println(value);
}

JsonNode cdp(String method, Map<String, ?> params) {
  return page.cdp().send(method, params);
}

// A helper that is missing is a few lines on top of cdp, like this one.
void darkMode() {
  cdp("Emulation.setEmulatedMedia", Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
}
