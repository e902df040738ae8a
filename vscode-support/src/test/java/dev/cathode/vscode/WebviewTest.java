package dev.cathode.vscode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.page.Locator;
import dev.cathode.vscode.parts.ActivityBar;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("app")
@ExtendWith(SharedEditor.class)
class WebviewTest {
  static void send(Webview view, String name) {
    String message = UUID.randomUUID().toString();
    view.getByLabel("Message").fill(message);
    view.getByRole("button", "Send").click();
    assertThat(view.locator("output")).hasText(name + " got " + message);
  }

  @Test
  @Tag("core")
  void theActivityBarOpensAView(Workbench workbench) {
    ActivityBar bar = workbench.activityBar();
    assertThat(bar.titles()).contains("Explorer", "Probe", "Probe Twins");

    for (String title : List.of("Probe", "scm", "Probe", "Probe")) {
      bar.open(title);
      assertThat(bar.isOpen(title)).isTrue();
    }

    assertThat(bar.isOpen("explorer")).isFalse();
    send(workbench.webview("probe.main"), "probe.main");
  }

  @Test
  @Tag("core")
  void viewsOfOneNameAndPanelsOfOneGroupAreKeptApart(Workbench workbench) {
    workbench.executeCommand("workbench.action.openWalkthrough");
    workbench.executeCommand("probe.panel", "First", "first");
    workbench.executeCommand("probe.panel", "Second", "second", 1, true);
    Webview upper = workbench.webview("probe.upper");
    Webview lower = workbench.webview("probe.lower");
    Webview first = workbench.webviewPanel("First");
    Webview second = workbench.webviewPanel("Second");

    send(upper, "probe.upper");
    send(first, "first");
    send(lower, "probe.lower");
    send(second, "second");
    send(first, "first");
  }

  @Test
  void panelsOfOneTitleAreChosenByPosition(Workbench workbench) {
    workbench.executeCommand("probe.panel", "Same", "left");
    workbench.executeCommand("probe.panel", "Same", "right", 2);
    workbench.openFile("notes.txt");

    send(workbench.webviewPanel("Same", 1), "right");
    send(workbench.webviewPanel("Same", 0), "left");
  }

  @Test
  void aHandleSurvivesNewHtmlHidingAndMoving(Workbench workbench) {
    Webview view = workbench.webview("probe.main");

    workbench.executeCommand("probe.render", "probe.main", "renewed");
    assertThat(view.locator("h1")).hasText("renewed");

    workbench.executeCommand("workbench.action.closeSidebar");
    send(view, "renewed");

    workbench.executeCommand("probe.render", "probe.main", "probe.main");
    workbench.executeCommand(
        "vscode.moveViews",
        Map.of("viewIds", List.of("probe.main"), "destinationId", "workbench.panel.output"));
    assertThat(view.locator("h1")).hasText("probe.main");
    send(view, "probe.main");
    workbench.executeCommand("workbench.action.resetViewLocations");
  }

  @Test
  void anUnknownIdFailsAtOnceAndListsTheViews(Workbench workbench) {
    assertThatThrownBy(() -> workbench.webview("probe.mian"))
        .isInstanceOf(CathodeException.class)
        .hasMessageContainingAll(
            "no webview view \"probe.mian\"", "Nearest: probe.main", "probe.lower");
  }

  @Test
  void aClosedPanelIsNotTakenForAHiddenElement(Workbench workbench) {
    workbench.executeCommand("probe.panel", "Brief", "brief");
    Locator heading =
        workbench.webviewPanel("Brief").locator("h1").withTimeout(Duration.ofMillis(500));
    workbench.executeCommand("workbench.action.closeAllEditors");

    assertThatThrownBy(() -> assertThat(heading).isHidden())
        .hasMessageContaining("webview panel \"Brief\" in VS Code 1.");
  }

  @Test
  void aCustomEditorIsAPanel(Workbench workbench) {
    workbench.openFile("chart.probe");

    send(workbench.webviewPanel("chart.probe"), "a chart");
  }

  @Test
  @Tag("core")
  void drivesTheBundledMarkdownPreview(Workbench workbench, Workspace files) {
    workbench.executeCommand("markdown.showPreview", files.path("README.md"));
    Webview preview = workbench.webviewPanel("Preview README.md");

    assertThat(preview.getByRole("heading", "Shipping")).isVisible();
    assertThat(preview.locator("strong")).hasText("every day");
  }

  @Test
  void aToastOverTheTargetIsNamedAndNeverClicked(Workbench workbench) {
    workbench.executeCommand("probe.panel", "Corner", "corner");
    Locator corner = workbench.webviewPanel("Corner").locator("#corner");
    workbench.executeCommand("probe.clicks");
    workbench
        .extensionHost()
        .evaluate(
            "void vscode.window.showErrorMessage('Indexing failed', 'Try once again').then(chosen => globalThis.toast = chosen ?? 'dismissed')");
    assertThat(workbench.getByRole("button", "Try once again")).isVisible();

    assertThatThrownBy(() -> corner.withTimeout(Duration.ofSeconds(1)).click())
        .hasMessageContainingAll("covered", "in the workbench of VS Code")
        .message()
        // A desktop editor that runs as root may have put a toast of its own there.
        .containsAnyOf("Indexing failed", "as root user");
    workbench.executeCommand("notifications.clearAll");
    corner.click();

    assertThat(workbench.webviewPanel("Corner").locator("output")).hasText("corner got corner");
    assertThat(workbench.executeCommand("probe.clicks")).isEqualTo(List.of("corner"));
    assertThat(workbench.extensionHost().evaluate("toast")).isEqualTo("dismissed");
  }
}
