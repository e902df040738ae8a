package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cathode.AppGoneException;
import dev.cathode.console.ConsoleMessage;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A process that dies or freezes gives an error that names it, and the app can still be closed. */
@Tag("app")
@Tag("conformance")
class FaultsTest {
  private static final Duration NEVER = Duration.ofMinutes(5);

  private final ElectronApp app = ElectronApp.launch(Moody.that(""));
  private final Page page = app.window();
  private final ExecutorService beside = Executors.newSingleThreadExecutor();

  @AfterEach
  void close() {
    beside.shutdownNow();
    app.close();
  }

  /** Starts a wait that nothing but the fault can end, and returns once it is under way. */
  private Future<?> endlessWait() {
    Future<?> wait = beside.submit(() -> page.waitFor(NEVER, "() => { globalThis.looked = true }"));
    page.waitFor("globalThis.looked");
    return wait;
  }

  private static Throwable failureOf(Future<?> call) {
    return catchThrowable(() -> call.get(30, TimeUnit.SECONDS)).getCause();
  }

  private long renderer() {
    return app.main()
        .evaluate(Long.class, "electron.webContents.getAllWebContents()[0].getOSProcessId()");
  }

  @Test
  void aRendererCrashIsCalledACrash() throws Exception {
    Future<?> wait = endlessWait();
    Processes.signal("KILL", renderer());
    assertThat(failureOf(wait))
        .isInstanceOf(AppGoneException.class)
        .hasMessageContaining("crashed");
    assertThatThrownBy(() -> assertThat(page.locator("h1")).isHidden())
        .hasMessageContaining("crashed");
    assertThat(app.console().errors())
        .extracting(ConsoleMessage::kind)
        .contains(ConsoleMessage.Kind.CRASH);
    assertThat(app.isAlive()).isFalse();
  }

  @Test
  void aKilledAppFailsACallThatIsUnderWay() throws Exception {
    Future<?> call =
        beside.submit(
            () ->
                page.cdp()
                    .send(
                        "Runtime.evaluate",
                        Map.of(
                            "expression",
                            "new Promise(() => { globalThis.asked = true })",
                            "awaitPromise",
                            true)));
    page.waitFor("globalThis.asked");
    Processes.signal("KILL", app.pid());
    assertThat(failureOf(call))
        .isInstanceOf(AppGoneException.class)
        .hasMessageContaining("signal 9");
    assertThatThrownBy(() -> app.main().evaluate("1")).isInstanceOf(AppGoneException.class);
  }

  @Test
  void aFrozenRendererIsNamedAndWorksAgainOnceItThaws() throws Exception {
    long renderer = renderer();
    Locator button = page.locator("button");
    assertThat(button).isVisible();
    Processes.signal("STOP", renderer);
    assertThatThrownBy(() -> assertThat(page.locator("h1").withTimeout(Stage.BRIEFLY)).isHidden())
        .hasMessageContaining("frozen");
    Processes.signal("CONT", renderer);
    button.click();
    assertThat(button).hasText("false");
  }

  @Test
  void aFrozenMainProcessIsNamedAndKilled() throws Exception {
    Processes.signal("STOP", app.pid());
    assertThatThrownBy(() -> page.locator("button").withTimeout(Stage.BRIEFLY).click())
        .hasMessageContaining("frozen");
    List<ProcessHandle> tree = Processes.treeOf(app.pid());
    app.close();
    assertThat(tree).noneMatch(Processes::runs);
    assertThat(Processes.logOf(app.timeline())).anyMatch(line -> line.contains("sending KILL"));
  }

  @Test
  void anInterruptEndsAWaitAtOnce() {
    Future<?> wait = endlessWait();
    beside.shutdownNow();
    assertThat(failureOf(wait)).hasMessageContaining("nterrupted");
    assertThat(page).hasTitle("Main");
  }
}
