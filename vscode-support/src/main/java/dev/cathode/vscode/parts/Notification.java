package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Locator;
import dev.cathode.page.LocatorAssert;
import dev.cathode.vscode.internal.window.Controls;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;
import java.util.Map;
import org.assertj.core.api.AssertProvider;

/**
 * A notification, as a toast or in the center. One that is waited for and has no toast, because too
 * many came or it has timed out, is looked for in the center.
 */
public final class Notification implements AssertProvider<LocatorAssert> {
  static final Script NOTIFICATIONS =
      Script.isolated(Notification.class, "/dev/cathode/vscode/internal/window/notifications.js");

  private final EditorWindow window;
  private final Locator root;
  private final Controls actions;

  Notification(EditorWindow window, String part) {
    this.window = window;
    Map<String, Object> search =
        Map.of(
            "css", window.selectors().part("notification"),
            "list", window.selectors().part("list"),
            "part", part);
    String call = "notification(" + Phrases.quote(part) + ")";
    this.root =
        (Locator) new CustomSearch(NOTIFICATIONS, "notification", search, call).in(window.page());
    this.actions = new Controls(window, root, "notification");
  }

  public Locator element() {
    return root;
  }

  public Locator message() {
    return piece("message");
  }

  /** The line that names the extension, which shows while the notification is expanded. */
  public Locator source() {
    return Piece.of(root, "source", window.selectors().css("notification.source"));
  }

  /** Waits for the notification, and tells its kind. */
  public Severity severity() {
    return window
        .driver()
        .until(
            new Expectation(toString(), "to be shown"),
            () -> {
              String icon = String.valueOf(piece("icon").getAttribute("class"));
              return icon.contains("error")
                  ? Severity.ERROR
                  : icon.contains("warning") ? Severity.WARNING : Severity.INFORMATION;
            });
  }

  /** The labels of its buttons. */
  public LiveList actions() {
    return new LiveList(window.driver(), "the actions of " + this, actions::names);
  }

  /** Clicks the button with this whole label. */
  public void click(String action) {
    actions.named(action).click();
  }

  /** Closes it without choosing an action. */
  public void dismiss() {
    new Toolbar(window, root).click(piece("close"));
  }

  private Locator piece(String key) {
    return window.within(root, "notification." + key);
  }

  @Override
  public LocatorAssert assertThat() {
    return root.assertThat();
  }

  @Override
  public String toString() {
    return root.toString();
  }

  /** Which of the API's three functions showed a notification. */
  public enum Severity {
    INFORMATION,
    WARNING,
    ERROR
  }
}
