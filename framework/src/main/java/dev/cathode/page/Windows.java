package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** An app's windows. Users reach them through {@code ElectronApp}. */
public final class Windows {
  private final Driver driver;
  private final UnaryOperator<List<String>> embeddedAmong;
  private final Dialogs dialogs;

  /**
   * Prepares each document of the app for locators. Must come before the app's targets attach.
   *
   * @param embeddedAmong keeps those of the target ids that are known to be views inside a window
   */
  public Windows(Driver driver, UnaryOperator<List<String>> embeddedAmong) {
    this.driver = driver;
    this.embeddedAmong = embeddedAmong;
    this.dialogs = new Dialogs(driver);
    driver.targets().runInEachDocument(PageScripts.START);
  }

  /** The one loaded top-level window, waited for. */
  public Page only() {
    return await(Query.ONLY_WINDOW, info -> true, driver.actionTimeout());
  }

  /** The one loaded window or view that fits, waited for. */
  public Page await(String name, Predicate<WindowInfo> fits, Duration timeout) {
    WindowHandle handle = new WindowHandle(this, driver, name, fits, null);
    driver.until(new Expectation(name, "to be open"), timeout, handle::target);
    return new Page(handle);
  }

  /** The loaded windows, views and {@code <webview>} guests, oldest first. */
  public List<Page> all() {
    return describe().entrySet().stream()
        .filter(window -> isLoaded(window.getKey()))
        .map(window -> pageOf(window.getKey(), window.getValue()))
        .toList();
  }

  /** Runs the action, and waits for a window that was not open before it. */
  public Page openedBy(Runnable action) {
    List<Target> before = driver.targets().all();
    action.run();
    Target opened =
        driver.until(
            new Expectation("a new window", "to open"),
            () -> one(info -> true, window -> !before.contains(window)));
    return pageOf(opened, describe().getOrDefault(opened, new WindowInfo("", opened.url())));
  }

  /** After attaching, gives the windows that are open a moment to report their state. */
  public void settle() {
    Deadline deadline = Deadline.after(Duration.ofSeconds(2));
    driver
        .targets()
        .all()
        .forEach(target -> target.session().post("Page.getFrameTree", Map.of()).endsBy(deadline));
  }

  /** Whether there is any window, loaded or not. */
  public boolean any() {
    return driver.targets().all().stream().anyMatch(Windows::isWindow);
  }

  /** Starts loading the locators' code, so that it is ready when the app is. */
  public static void warmUp() {
    PageScripts.locators();
  }

  /** Removes the dialog handlers. */
  public void reset() {
    dialogs.reset();
  }

  Dialogs dialogs() {
    return dialogs;
  }

  private Page pageOf(Target window, WindowInfo info) {
    String name = "the window " + Phrases.quote(info.title());
    return new Page(
        new WindowHandle(this, driver, name, other -> other.url().equals(info.url()), window));
  }

  Target one(Predicate<WindowInfo> fits, Predicate<Target> eligible) {
    Map<Target, WindowInfo> open = describe();
    List<Target> found = new ArrayList<>();
    open.forEach(
        (window, info) -> {
          if (eligible.test(window) && fits.test(info)) {
            found.add(window);
          }
        });
    if (found.size() > 1) {
      List<String> views = embeddedAmong.apply(found.stream().map(Target::id).toList());
      List<Target> topLevel =
          found.stream().filter(w -> w.type().equals("page") && !views.contains(w.id())).toList();
      if (!topLevel.isEmpty()) {
        found.retainAll(topLevel);
      }
    }
    found.forEach(Target::requireNotCrashed);
    found.removeIf(window -> !isLoaded(window));
    if (found.size() == 1) {
      return found.get(0);
    }
    String listing =
        open.entrySet().stream()
            .map(
                w ->
                    "\n  "
                        + w.getValue()
                        + (isLoaded(w.getKey()) ? "" : ", still loading or frozen"))
            .collect(Collectors.joining());
    throw new NotYet(
        open.isEmpty()
            ? "no window was open"
            : (found.isEmpty()
                    ? "no loaded window fitted."
                    : found.size() + " windows fitted. Choose one by its title or URL.")
                + " The windows:"
                + listing);
  }

  /** The browser process answers this, so a frozen page does not hide the others. */
  private Map<Target, WindowInfo> describe() {
    Map<String, JsonNode> byId = new HashMap<>();
    JsonNode targets =
        driver
            .connection()
            .root()
            .post("Target.getTargets", Map.of())
            .await(driver.waiter().callDeadline());
    for (JsonNode info : targets.path("targetInfos")) {
      byId.put(info.path("targetId").asText(), info);
    }
    Map<Target, WindowInfo> windows = new LinkedHashMap<>();
    for (Target target : driver.targets().all()) {
      JsonNode info = byId.get(target.id());
      if (info != null
          && isWindow(target)
          && !info.path("url").asText().startsWith("devtools://")) {
        // A <webview>'s page is attached before it becomes a guest.
        target.retype(info.path("type").asText());
        windows.put(
            target,
            new WindowInfo(
                StringEscapeUtils.unescapeHtml4(info.path("title").asText()),
                info.path("url").asText()));
      }
    }
    return windows;
  }

  private static boolean isWindow(Target target) {
    return !target.type().equals("iframe");
  }

  /** A window that has not been given a URL yet holds an empty document, which counts as loaded. */
  private static boolean isLoaded(Target window) {
    return window.isLoaded() && !window.url().isEmpty();
  }
}
