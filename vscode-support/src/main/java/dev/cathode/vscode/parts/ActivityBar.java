package dev.cathode.vscode.parts;

import dev.cathode.vscode.internal.window.EditorWindow;

/**
 * The icons that switch the side bar. An icon is named by its title, or in any display language by
 * one of {@code explorer}, {@code search}, {@code scm}, {@code debug} and {@code extensions}.
 */
public final class ActivityBar extends ContainerTabs {
  /** For the workbench. */
  public ActivityBar(EditorWindow window) {
    super(window, "activityBar", "the activity bar");
  }
}
