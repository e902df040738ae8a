package dev.cathode.internal.script;

import dev.cathode.internal.support.Resources;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A CommonJS module on the class path, bundled with all that it requires. In one isolated world all
 * scripts share their modules, and so their state.
 */
public final class Script {
  private static final Pattern REQUIRE = Pattern.compile("require\\(\"([^\"]+)\"\\)");
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "dom-accessibility-api",
          "/META-INF/resources/webjars/dom-accessibility-api/0.5.16/dist/index.js");

  private final String expression;

  private Script(String expression) {
    this.expression = expression;
  }

  /** A script for Cathode's isolated world, named by its absolute resource path. */
  public static Script isolated(Class<?> owner, String entry) {
    return bundle(owner, entry, "(globalThis.cathodeModules ??= new Map())");
  }

  /** A script for the app's own world, where it leaves nothing in the global scope. */
  public static Script unshared(Class<?> owner, String entry) {
    return bundle(owner, entry, "new Map()");
  }

  private static Script bundle(Class<?> owner, String entry, String registry) {
    Map<String, String> modules = new LinkedHashMap<>();
    collect(owner, entry, modules);
    StringBuilder text = new StringBuilder("((module) => {\n");
    text.append(Resources.text(Script.class, "loader.js"))
        .append("\nreturn module.exports;})({})({\n");
    modules.forEach(
        (id, source) ->
            text.append('"')
                .append(id)
                .append("\": function (require, module, exports) {\n")
                .append(source)
                .append("\n},\n"));
    text.append("}, \"").append(entry).append("\", ").append(registry);
    return new Script(
        text.append(", typeof require === \"function\" ? require : undefined)").toString());
  }

  private static void collect(Class<?> owner, String id, Map<String, String> modules) {
    if (modules.putIfAbsent(id, "") != null) {
      return;
    }
    String source =
        REQUIRE
            .matcher(Resources.text(owner, id))
            .replaceAll(
                call -> {
                  String name = call.group(1);
                  String required = name.startsWith(".") ? sibling(id, name) : LIBRARIES.get(name);
                  if (required == null) {
                    return call.group();
                  }
                  collect(owner, required, modules);
                  return "require(\"" + required + "\")";
                });
    modules.put(id, source.replaceAll("(?m)^//# sourceMappingURL=.*$", ""));
  }

  private static String sibling(String id, String name) {
    return URI.create(id).resolve(name.endsWith(".js") ? name : name + ".js").toString();
  }

  /** Evaluates to the object that {@code loader.js} returns. */
  public String expression() {
    return expression;
  }
}
