package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.vscode.RunningCommand;
import dev.cathode.vscode.Unbridged;
import dev.cathode.vscode.Workbench;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class WithoutBridgeTest extends PartsFixture {
  private Workbench attached;

  @BeforeEach
  void dropTheBridge() {
    attached = Unbridged.of(workbench);
  }

  @Test
  void aViewIsNamedByItsTitle() {
    attached.activityBar().open("Pantry");
    attached.treeView("Shelves").item("Fruit", "Apple").click();
    attached.commandPalette().run("Parts: Ask");
    attached.quickPick().select("Small");
    attached.inputBox().submit("Ada");
    attached.inputBox().submit("Low");

    assertThat(done()).containsExactly("open Fruit/Apple", "ask Small Ada Low");
    assertWouldFailSaying(
        attached.treeView("parts.shelves").item("Fruit")::click, "no bridge", "\"Shelves\"");
  }

  @Test
  @Tag("core")
  void builtInViewsOpenByTheirShortcuts() {
    assertWouldFailSaying(attached.sourceControl().groups()::get, "no repository");
    assertThat(attached.explorer().labels()).contains("notes.txt");
    assertThat(attached.problems().files()).isEmpty();
    attached.terminal().run("echo $((6 * 7))");
    assertThat(attached.terminal().text()).containsLine("42");
    workbench.executeCommand("parts.print", "Stir well");
    attached.output().select("Recipes");
    assertThat(attached.output().visibleLines().first()).hasText("Stir well");

    attached.panel().hide();
    attached.sideBar().hide();
    attached.sideBar().show();
    assertThat(attached.panel().element()).isHidden();
  }

  @Test
  void notificationsAreClearedInTheCenter() {
    RunningCommand told = workbench.startCommand("parts.tell", "Error", "Burnt", Map.of());
    assertThat(attached.notifications().withText("Burnt")).isVisible();
    attached.notifications().clearAll();

    assertThat(told.result()).isNull();
  }

  @Test
  void whatNeedsTheBridgeSaysSo() {
    assertThatThrownBy(() -> attached.output().text())
        .hasMessageContainingAll("bridge", "visibleLines()");
    assertThatThrownBy(() -> attached.terminal("Left")).hasMessageContaining("bridge");
  }
}
