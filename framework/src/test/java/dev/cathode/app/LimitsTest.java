package dev.cathode.app;

import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.console.ConsoleLog;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Past a stated limit comes a refusal or a marked cut, and the app goes on. */
@Tag("app")
class LimitsTest {
  private final Page page = show("");

  @Test
  void aMessageThatChromiumWouldChokeOnIsRefused() {
    assertThatThrownBy(
            () ->
                page.cdp().send("Runtime.evaluate", Map.of("expression", "1".repeat(100_000_000))))
        .hasMessageContaining("the limit is 100 MB");
    assertThat(page.evaluate("1")).isEqualTo(1);
  }

  @Test
  void aFloodOfLoggingPushesNoErrorOut() {
    ConsoleLog console = Stage.app().console();
    page.evaluate(
        "n => { console.error('x'.repeat(30000)); for (let i = 0; i < n; i++) console.log(i) }",
        ConsoleLog.KEPT);

    assertThat(console.messages()).hasSize(ConsoleLog.KEPT).noneMatch(message -> message.isError());
    assertThat(console.errors().get(0).text()).hasSize(20_001).endsWith("x…");
  }

  @Test
  void hugeIpcArgumentsAreRecordedByTheirSize() {
    page.evaluate("ipc.send('huge', 'x'.repeat(1_000_000))");

    assertThat(Stage.app().main().ipc().waitForMessage("huge").args())
        .containsExactly("(1000004 characters of arguments)");
  }
}
