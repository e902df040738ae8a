package dev.cathode.app;

import static dev.cathode.stage.Stage.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.console.ConsoleLog;
import dev.cathode.network.Network;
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

    assertThat(console.errors().get(0).text()).hasSize(20_001).endsWith("x…");
    assertThatThrownBy(console::messages)
        .isInstanceOf(CathodeException.class)
        .hasMessageContainingAll("console messages only the newest 5000", "console().clear()");
    assertThat(console.waitForMessage("4999").text()).isEqualTo("4999");

    console.clear();
    assertThat(console.messages()).isEmpty();
  }

  @Test
  void noRequestCountsAsAbsentBecauseItWasDropped() {
    Network network = Stage.app().network();
    String fetches =
        "async n => { const url = URL.createObjectURL(new Blob()); for (let i = 0; i < n; i += 50) await Promise.all(Array.from({length: 50}, () => fetch(url))) }";
    network.clear();
    page.evaluate(fetches, Network.KEPT);
    assertThat(network.requests()).hasSize(2_000);

    String last = Stage.SITE.file("text/plain", "last");
    assertThat(
            network.waitForRequest(last, () -> page.evaluate("url => { fetch(url) }", last)).url())
        .isEqualTo(last);
    assertThatThrownBy(network::requests)
        .hasMessageContainingAll("Of 2001 requests", "network().clear()");

    network.clear();
    assertThat(network.requests()).isEmpty();
  }

  @Test
  void noIpcMessageCountsAsAbsentBecauseItWasDropped() {
    Ipc ipc = Stage.app().main().ipc();
    page.evaluate("() => { for (let i = 1; i <= 5000; i++) ipc.send('n' + i) }");
    ipc.waitForMessage("n5000");
    assertThat(ipc.messages()).hasSize(5_000);

    page.evaluate("ipc.send('last')");
    ipc.waitForMessage("last");
    assertThatThrownBy(ipc::messages)
        .hasMessageContainingAll("Of 5001 IPC messages", "ipc().clear()");

    ipc.clear();
    assertThat(ipc.messages()).isEmpty();
  }

  @Test
  void hugeIpcArgumentsAreRecordedByTheirSize() {
    page.evaluate("ipc.send('huge', 'x'.repeat(1_000_000))");

    assertThat(Stage.app().main().ipc().waitForMessage("huge").args())
        .containsExactly("(1000004 characters of arguments)");
  }
}
