package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;

/** The area under the editors, whose tabs are named by their titles. */
public final class Panel extends ContainerTabs {
  private final Area area;

  /** For the workbench. */
  public Panel(EditorWindow window) {
    super(window, "panel", "the panel");
    area = new Area(window, "panel", "workbench.action.togglePanel", "ControlOrMeta+J");
  }

  public Locator element() {
    return area.element();
  }

  /** Shows the panel, with the tab that it had last. */
  public void show() {
    area.setShown(true);
  }

  public void hide() {
    area.setShown(false);
  }

  @Override
  public boolean isOpen(String title) {
    return element().isVisible() && super.isOpen(title);
  }

  /** Shows the panel and switches to a tab. */
  @Override
  public void open(String title) {
    show();
    super.open(title);
  }
}
