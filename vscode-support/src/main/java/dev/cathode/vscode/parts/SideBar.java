package dev.cathode.vscode.parts;

import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;

/** The primary side bar, which shows the views that the {@link ActivityBar} has chosen. */
public final class SideBar {
  private final EditorWindow window;
  private final Area area;

  /** For the workbench. */
  public SideBar(EditorWindow window) {
    this.window = window;
    area =
        new Area(window, "sideBar", "workbench.action.toggleSidebarVisibility", "ControlOrMeta+B");
  }

  public Locator element() {
    return area.element();
  }

  public Locator title() {
    return window.within(element(), "sideBar.title");
  }

  /** The title of each view, for {@code hasTexts}. A view that is alone has none of its own. */
  public Locator viewTitles() {
    return Piece.of(element(), "viewTitles", window.selectors().css("sideBar.viewTitle"));
  }

  public void show() {
    area.setShown(true);
  }

  public void hide() {
    area.setShown(false);
  }

  @Override
  public String toString() {
    return "the side bar in " + window.page();
  }
}
