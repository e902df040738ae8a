package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.vscode.ExtensionHost;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Each assertion and wait fails, and says what it saw, when what it needs never comes. */
class UnmetExpectationsTest extends PartsFixture {
  private static void assertEachFails(String seen, ThrowingCallable... assertions) {
    for (ThrowingCallable assertion : assertions) {
      assertThatThrownBy(assertion).isInstanceOf(AssertionError.class).hasMessageContaining(seen);
    }
  }

  @Test
  void onAList() {
    workbench.openFile("notes.txt");
    workbench.openFile("README.md");
    LiveListAssert tabs =
        assertThat(workbench.editors().titles())
            .containsExactly("notes.txt", "README.md")
            .withTimeout(Duration.ZERO);

    assertEachFails(
        "there were 2",
        () -> tabs.containsExactly("README.md", "notes.txt"),
        () -> tabs.containsExactlyInAnyOrder("README.md", "notes.txt", "notes.txt"),
        () -> tabs.contains("notes.txt", "notes"),
        () -> tabs.doesNotContain("other.txt", "notes.txt"),
        () -> tabs.hasSize(1),
        tabs::isEmpty);
    assertThatThrownBy(tabs::contains).hasMessageContaining("nothing is checked");
    assertThatThrownBy(tabs::doesNotContain).hasMessageContaining("nothing is checked");
    assertThatThrownBy(() -> tabs.isNotEqualTo(List.of("notes.txt", "README.md")))
        .hasMessageContaining("Use doesNotContain");
  }

  @Test
  void onAText() {
    LiveTextAssert language =
        assertThat(workbench.textEditor("notes.txt").language())
            .isEqualTo("plaintext")
            .withTimeout(Duration.ZERO);

    assertEachFails(
        "it was:\nplaintext",
        () -> language.isEqualTo("plain"),
        () -> language.isNotEqualTo("plaintext"),
        () -> language.contains("Plain"),
        () -> language.doesNotContain("plain"),
        () -> language.containsLine("plain"),
        () -> language.containsPattern("^text"),
        () -> language.containsPattern(Pattern.compile("plain$")),
        language::isEmpty);
    assertThatThrownBy(() -> language.isNotEqualTo(0)).hasMessageContaining("with a String");
    assertThatThrownBy(() -> language.isNotIn(List.of("plaintext")))
        .hasMessageContaining("a handle");
  }

  @Test
  void inTheExtensionHost() {
    ExtensionHost host = workbench.extensionHost();
    host.activate("cathode.probe");

    assertWouldFailSaying(() -> host.waitFor("0"), "0");
    assertWouldFailSaying(() -> host.waitFor("missing.field"), "missing is not defined");
    assertWouldFailSaying(
        () -> host.waitForActivation("vscode.php-language-features"), "onLanguage:php");
    assertWouldFailSaying(() -> host.waitForDiagnostic("notes.txt", "Burnt"), "it had []");
    assertWouldFailSaying(() -> host.waitForOutput("Probe", "down"), "probe is up");
    assertWouldFailSaying(() -> host.output("Prob"), "the channels were", "Probe Log");
  }

  @Test
  void forAWebviewPanelThatIsMissingOrAmbiguous() {
    assertWouldFailSaying(() -> workbench.webviewPanel("Same"), "no webview panel was open");

    workbench.executeCommand("probe.panel", "Same", "left");
    workbench.executeCommand("probe.panel", "Same", "right", 2);

    assertWouldFailSaying(() -> workbench.webviewPanel("Other"), "were \"Same\", \"Same\"");
    assertWouldFailSaying(() -> workbench.webviewPanel("Same"), "2 panels had that title");
  }
}
