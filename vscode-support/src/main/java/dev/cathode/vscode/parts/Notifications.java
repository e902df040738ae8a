package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Shortcuts;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.List;

/** The toasts at the bottom right, and the notification center behind the bell. */
public final class Notifications {
  private final EditorWindow window;
  private final Locator center;

  /** For the workbench. */
  public Notifications(EditorWindow window) {
    this.window = window;
    this.center = window.locator("notification.center");
  }

  /** The one notification whose message contains this text, in the same case. */
  public Notification withText(String part) {
    return new Notification(window, part);
  }

  /** The messages of all notifications. If there are new ones, reading them opens the center. */
  public LiveList messages() {
    return new LiveList(window.driver(), toString(), this::readMessages);
  }

  private List<String> readMessages() {
    Steps.settle(window);
    window.call(Notification.NOTIFICATIONS, "showAll", window.selectors().part("notification"));
    return center.isVisible()
        ? new VirtualList(window, center, "notificationCenter").labels()
        : window
            .locator("notification.root")
            .locator(window.selectors().css("notification.message"))
            .allTextContents();
  }

  /** Opens the center, which also has the notifications whose toasts have gone. */
  public void openCenter() {
    if (!center.isVisible()) {
      window.locator("notification.bell").click();
    }
    center.waitFor();
  }

  public void closeCenter() {
    if (center.isVisible()) {
      window.within(center, "notification.hide").click();
    }
    center.assertThat().isHidden();
  }

  /** Closes all notifications, but for those that show progress. */
  public void clearAll() {
    if (window.bridge().exists()) {
      Shortcuts.run(window, "notifications.clearAll");
      return;
    }
    openCenter();
    Locator clear = window.within(center, "notification.clearAll");
    if (clear.isEnabled()) {
      clear.click();
    }
    closeCenter();
  }

  @Override
  public String toString() {
    return "the notifications in " + window.page();
  }
}
