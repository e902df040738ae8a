package dev.cathode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.tools.Agent;
import dev.cathode.tools.AppTarget;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class ExportTest {
  @TempDir private Path home;

  @Test
  void anExportedClassCompilesAndPasses() throws Exception {
    try (Agent agent = Agent.on(AppTarget.app(Agent.SHOP), home)) {
      agent.ok(
          "fill",
          "ref",
          agent.ref("textbox \"Customer\""),
          "text",
          "Zoë \"\\u0022\" %s $1",
          "submit",
          true);
      agent.ok("get_text", "selector", "[role=status]");
      agent.ok("select", "selector", "select", "values", List.of("Large"));
      agent.ok("get_text", "selector", "select");
      agent.fails("click", "selector", "#absent", "timeout_ms", 0);
      agent.ok("click", "ref", agent.ref("button \"Delete\""));
      agent.ok("wait", "text", "milk", "state", "hidden");
      agent.ok("click", "ref", agent.ref("button \"Pay\""));
      agent.ok("wait", "text", "Paid");
      agent.ok("click", "selector", "text=Empty cart", "dialog", "accept");
      agent.ok("wait", "text", "Emptied");
      agent.ok("click", "selector", "text=Offer", "double", true, "modifiers", "Shift");
      agent.ok("drag", "selector", "text=Parcel", "to_selector", "testid=van");
      agent.ok("upload", "selector", "input[type=file]", "files", List.of("pom.xml"));
      agent.ok("wait", "selector", "role=status", "text", "pom.xml");
      agent.ok("scroll");
      agent.ok(
          "evaluate",
          "script",
          "(...all) => window.all = all",
          "args",
          Arrays.asList(null, 1L << 40, List.of(1.5), Collections.singletonMap("a", null)));
      agent.ok("wait", "script", "all[1] === 2 ** 40 && all[3].a === null");
      agent.ok("cdp", "method", "Runtime.evaluate", "params", Map.of("expression", "1"));
      agent.ok("click", "selector", "text=Help window");
      agent.ok("switch_window", "window", "help.html");
      agent.ok("wait", "url", "help.html");
      agent.ok("close_window");
      agent.ok("get_text", "selector", "h1");
    }

    Exported test = new Exported(new Shell(home));

    assertThat(test.source())
        .contains(
            "@ElectronTest(app = \"src/test/resources/apps/shop\")",
            "page.getByLabel(\"Customer\").fill(",
            "page.getByRole(\"listitem\").filter(Filter.hasText(\"milk\")).getByRole(\"button\", \"Delete\").click();",
            "page.frame(\"iframe[title='Payment']\").getByRole(\"button\", \"Pay\").click();",
            "Path.of(\"pom.xml\")")
        .doesNotContain("ref=", "#absent");
    test.passes();
  }
}
