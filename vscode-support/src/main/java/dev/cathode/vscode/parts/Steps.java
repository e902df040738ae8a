package dev.cathode.vscode.parts;

import dev.cathode.internal.wait.Expectation;
import dev.cathode.vscode.internal.bridge.HostLostException;
import dev.cathode.vscode.internal.window.EditorWindow;

/** The shape that the parts' actions share. */
final class Steps {
  private Steps() {}

  /**
   * A step of the timeline that starts over whenever something in it is not yet as needed. So the
   * one thing in it that must not happen twice comes last.
   */
  static void retried(
      EditorWindow window, String title, Object subject, String goal, Runnable attempt) {
    window.driver().step(title, () -> await(window, subject, goal, attempt));
  }

  /** Waits until extensions have heard of earlier input, and the window has heard their answer. */
  static void settle(EditorWindow window) {
    try {
      if (window.bridge().exists()) {
        window.bridge().call("parts.settle");
      }
    } catch (HostLostException reloading) {
      // The answer was to reload the window, so nothing more is on its way.
    }
  }

  static void await(EditorWindow window, Object subject, String goal, Runnable attempt) {
    window
        .driver()
        .until(
            new Expectation(subject.toString(), goal),
            () -> {
              attempt.run();
              return true;
            });
  }
}
