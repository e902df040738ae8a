package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.dom.Selectors;
import dev.cathode.vscode.internal.install.EditorVersion;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The desktop editor's webviews are targets of their own, which code-server's are not. */
@Tag("app")
class OutOfProcessWebviewTest {
  private static ElectronApp app;
  private static Workbench workbench;

  @BeforeAll
  static void launch() {
    app = ElectronApp.launch(LaunchOptions.app(Fixtures.path("desktop")));
    Selectors selectors =
        Selectors.of(EditorVersion.parse("1.114.0"), Settings.fromSystem(), Map.of());
    workbench = new Workbench(app.window(Startup::showsWorkbench), selectors, null);
  }

  @AfterAll
  static void close() {
    if (app != null) {
      app.close();
    }
  }

  @BeforeEach
  void showBoth() {
    workbench.evaluate("() => { show('view', 'in the view'); show('panel', 'in the panel'); }");
  }

  @Test
  void inputReachesEachOfTwoProcesses() {
    Webview view = workbench.webview("probe.main");
    Webview panel = workbench.webviewPanel("Report");

    WebviewTest.send(view, "in the view");
    WebviewTest.send(panel, "in the panel");
    WebviewTest.send(view, "in the view");

    assertThat(app.cdp().send("Target.getTargets", Map.of()).path("targetInfos").valueStream())
        .filteredOn(target -> target.path("type").asText().equals("iframe"))
        .map(target -> target.path("url").asText())
        .hasSize(2)
        .allMatch(url -> url.startsWith("vscode-webview://"));
  }

  @Test
  void aHandleSurvivesNewHtmlAndANewProcess() {
    Webview view = workbench.webview("probe.main");

    workbench.evaluate("render('view', 'renewed')");
    assertThat(view.locator("h1")).hasText("renewed");
    WebviewTest.send(view, "renewed");

    workbench.evaluate("show('view', 'shown again')");
    WebviewTest.send(view, "shown again");
    assertThat(view.evaluate("location.protocol")).isEqualTo("vscode-webview:");
  }

  @Test
  void aToastInTheWorkbenchHoldsAClickBack() {
    Locator send = workbench.webviewPanel("Report").getByRole("button", "Send");
    send.waitFor();
    workbench.evaluate("toast.hidden = false");

    assertThatThrownBy(() -> send.withTimeout(Duration.ofSeconds(1)).click())
        .hasMessageContainingAll("covered", "Indexing failed");

    assertThat(workbench.evaluate("() => { toast.hidden = true; return toast.dataset.clicked; }"))
        .isNull();
  }
}
