package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Menus that VS Code closes while a test is using them. */
class VanishingMenuTest extends PartsFixture {
  private Menu more() {
    return workbench.treeView("parts.shelves").toolbar().more();
  }

  private void takeTheFocus() {
    workbench.executeCommand("workbench.action.focusActiveEditorGroup");
    assertThat(workbench.locator(".monaco-menu")).hasCount(0);
  }

  @Test
  @Tag("core")
  void aMenuThatWentWithItsToolbarCanStillBeRead() {
    Menu menu = more();

    redrawTheToolbar();
    assertThat(menu.labels()).contains("Audit");

    redrawTheToolbar();
    assertThat(menu.item("Audit")).isEnabled();
  }

  /** Any change to a key in an action's {@code when} clause does that. */
  private void redrawTheToolbar() {
    workbench.executeCommand("setContext", "parts.stocktake", UUID.randomUUID().toString());
    assertThat(workbench.locator(".monaco-menu")).hasCount(0);
  }

  @Test
  void aSubmenuComesBackThroughItsParentButNotAfterAChoice() {
    Menu preserve =
        workbench
            .treeView("parts.shelves")
            .item("Fruit", "Apple")
            .contextMenu()
            .submenu("Preserve");
    takeTheFocus();
    assertThat(preserve.labels()).containsExactly("Freeze");
    takeTheFocus();

    preserve.select("Freeze");

    assertThat(done()).containsExactly("freeze Fruit/Apple");
    assertWouldFailSaying(() -> assertThat(preserve.item("Freeze")).isEnabled(), "was not shown");
  }

  @Test
  void aMenuThatLostTheFocusIsOpenedAgainAndItsItemRunsOnce() {
    Menu menu = more();
    takeTheFocus();

    menu.select("Audit");

    assertThat(done()).containsExactly("audit");
  }

  @Test
  void aMenuThatLosesTheFocusAgainAsItOpensIsOpenedOnceMore() {
    Menu menu = more();
    takeTheFocus();
    stealTheFocusFromTheNextMenu();

    menu.select("Audit");

    assertThat(workbench.evaluate("window.focusWasStolen")).isEqualTo(true);
    assertThat(done()).containsExactly("audit");
  }

  @Test
  void aMenuThatClosesBeforeItIsSeenIsOpenedAgain() {
    stealTheFocusFromTheNextMenu();

    more().select("Audit");

    assertThat(workbench.evaluate("window.focusWasStolen")).isEqualTo(true);
    assertThat(done()).containsExactly("audit");
  }

  private void stealTheFocusFromTheNextMenu() {
    workbench.evaluate(
        """
        window.focusWasStolen = false;
        addEventListener('focusin', function steal(event) {
          if (!event.composedPath().some(at => at.matches?.('.monaco-menu'))) return;
          removeEventListener('focusin', steal, true);
          queueMicrotask(() => document.querySelector('.editor-group-container').focus());
          window.focusWasStolen = true;
        }, true)""");
  }
}
