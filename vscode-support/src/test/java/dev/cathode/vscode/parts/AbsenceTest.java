package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.page.Locator;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Nothing counts as absent because its part is gone or not there yet. */
class AbsenceTest extends PartsFixture {
  @Test
  @Tag("core")
  void aPartThatIsNotShownProvesNothing() {
    Menu closed = workbench.contextMenu(workbench.activityBar().item("Pantry"));
    closed.close();
    TreeItem missing = workbench.treeView("parts.shelves").item("Toys");

    for (Locator piece :
        List.of(
            closed.item("Pantry"),
            workbench.quickPick().item("Salt").row(),
            workbench.inputBox().validation(),
            workbench.modalDialog().checkbox(),
            workbench.notifications().withText("Burnt").source(),
            workbench.panel().item("Bakery"),
            missing.checkbox())) {
      assertWouldFailSaying(() -> assertThat(piece).isHidden(), "was not shown");
    }
    for (LiveList list :
        List.of(
            closed.labels(),
            workbench.quickPick().labels(),
            workbench.modalDialog().buttons(),
            missing.toolbar().titles(),
            missing.children(),
            workbench.notifications().withText("Burnt").actions(),
            workbench.editors().group(3).titles(),
            workbench.editors().group(3).unsavedTitles(),
            workbench.problems().messages("notes.txt"),
            workbench.sourceControl().groups(),
            workbench.debugger().callStack(),
            workbench.debugger().variables())) {
      assertThatThrownBy(() -> assertThat(list).withTimeout(Duration.ZERO).doesNotContain("Salt"))
          .isInstanceOf(AssertionError.class);
    }
  }

  @Test
  void aTextThatIsNotShownProvesNothing() {
    TextEditor none = workbench.textEditor();

    for (LiveText text :
        List.of(
            none.text(),
            none.visibleText(),
            none.selectedText(),
            none.language(),
            none.cursor(),
            workbench.diffEditor().modified().text(),
            workbench.editors().group(3).activeTitle(),
            workbench.terminal("None").text(),
            workbench.debugger().location(),
            workbench.debugger().variable("salt"))) {
      LiveTextAssert now = assertThat(text).withTimeout(Duration.ZERO);
      for (ThrowingCallable absence :
          List.<ThrowingCallable>of(
              now::isEmpty, () -> now.doesNotContain("Salt"), () -> now.isNotEqualTo("Salt"))) {
        assertThatThrownBy(absence, "%s", text).isInstanceOf(AssertionError.class);
      }
    }
  }

  @Test
  @Tag("core")
  void aLineThatLeftTheScrollbackIsNotAbsent() {
    workbench
        .extensionHost()
        .evaluate(
            """
    vscode => {
      const written = new vscode.EventEmitter();
      const open = () => written.fire("Burnt\\r\\n" + "Stir\\r\\n".repeat(2000) + "Served");
      vscode.window.createTerminal({name: "Oven", pty: {onDidWrite: written.event, open, close() {}}});
    }""");
    LiveText text = workbench.terminal("Oven").text();
    assertThat(text).contains("Served").containsLine("Burnt").doesNotContain("Salt");

    workbench.extensionHost().setSetting("terminal.integrated.scrollback", 100);

    assertThatThrownBy(() -> assertThat(text).doesNotContain("Burnt"))
        .hasMessageContaining("scrollback is full");
  }

  @Test
  @Tag("core")
  void aQuickPicksLateItemsAreAwaited() {
    workbench.executeCommand("parts.search");
    QuickPick pick = workbench.quickPick();

    assertWouldFailSaying(() -> assertThat(pick.labels()).doesNotContain("Salt"), "there were 2");
    pick.cancel();
    workbench.executeCommand("parts.search");
    assertThat(pick.item("Salt").row().isVisible()).isTrue();

    pick.fill("Pepper");
    assertThat(pick.labels()).isEmpty();
  }

  @Test
  void anActionThatShowsOnlyUnderTheMouseIsNotHidden() {
    Toolbar actions = workbench.treeView("parts.shelves").item("Fruit", "Apple").toolbar();

    assertThat(actions.action("Eat")).isVisible();
    assertThat(actions.action("Drink")).isHidden();
  }

  @Test
  @Tag("core")
  void aNotificationCountsBeforeItsToastIsUp() {
    workbench
        .extensionHost()
        .evaluate(
            "vscode => [1, 2, 3, 4].forEach((n) => vscode.window.showErrorMessage(`No ${n}`))");

    assertThat(workbench.notifications().messages().get()).contains("No 1", "No 2", "No 3", "No 4");
  }
}
