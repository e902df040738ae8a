package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.cdp.CdpSession;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.script.UserScript;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Electron's main process. From the launch on, native dialogs, context menus, downloads and {@code
 * shell.openExternal} are answered by Cathode and never reach the system.
 */
public final class MainProcess {
  private final Inspector inspector;
  private final Driver driver;

  MainProcess(Inspector inspector) {
    this.inspector = inspector;
    this.driver = inspector.driver();
  }

  /**
   * Runs a script once, as {@code Frame.evaluate} does. A function gets the {@code electron} module
   * before the arguments, as in {@code ({ app }, name) => app.getPath(name)}; an expression can use
   * {@code electron} and {@code require}.
   */
  public @Nullable Object evaluate(String js, @Nullable Object... args) {
    return Json.toPlain(run(js, args));
  }

  /** Runs a script once and binds its value to a class. */
  public <T> @Nullable T evaluate(Class<T> type, String js, @Nullable Object... args) {
    return UserScript.bind(run(js, args), type);
  }

  /** Runs a script until its value is truthy, and gives that value. */
  public @Nullable Object waitFor(String js, @Nullable Object... args) {
    UserScript script = script(js, args);
    Expectation truthy = new Expectation(script + " in the main process", "to be truthy");
    return Json.toPlain(
        driver.step(
            "Wait for " + script,
            () ->
                script.awaitTruthy(
                    inspector::world, driver.waiter(), truthy, driver.actionTimeout())));
  }

  private JsonNode run(String js, @Nullable Object[] args) {
    return driver.evaluate(script(js, args), inspector::world, "the main process");
  }

  private static UserScript script(String js, @Nullable Object[] args) {
    return new UserScript(Inspector.script(), js, args).withNames("electron, require");
  }

  /** Native open, save and message dialogs. */
  public NativeDialogs dialogs() {
    return new NativeDialogs(inspector);
  }

  /** The application menu. */
  public Menu menu() {
    return new Menu(inspector, false);
  }

  /** The context menu that the app has popped up last, which is waited for. */
  public Menu contextMenu() {
    return new Menu(inspector, true);
  }

  /** The messages between the main process and the windows. */
  public Ipc ipc() {
    return new Ipc(inspector);
  }

  /** The URLs given to {@code shell.openExternal} so far. None was really opened. */
  public List<String> openedUrls() {
    return externalCalls().all();
  }

  /** The first opened URL that contains the text, whether it has come already or is waited for. */
  public String waitForOpenedUrl(String part) {
    return externalCalls()
        .await("an external URL with " + Phrases.quote(part), url -> url.contains(part));
  }

  private Recorded<String> externalCalls() {
    return new Recorded<>(inspector, "external", (url, arguments) -> url);
  }

  /** Runs the action, and gives the download that it starts, once that is complete. */
  public Download waitForDownload(Runnable action) {
    return driver.step("Wait for a download", () -> Download.startedBy(action, inspector));
  }

  /** The protocol session of Node's inspector. */
  public CdpSession cdp() {
    return inspector.world().session();
  }

  void reset() {
    Stream.of("forgetAnswers", "forgetRecords", "closePopup").forEach(inspector::call);
  }
}
