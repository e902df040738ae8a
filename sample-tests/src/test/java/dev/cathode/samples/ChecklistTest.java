package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.junit.Isolation;
import dev.cathode.junit.VsCodeTest;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.parts.TreeView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An extension with a tree view, commands and messages is used as a person would use it. */
@Tag("app")
@VsCodeTest(
    extension = "extensions/checklist",
    workspace = "workspaces/logistics",
    isolation = Isolation.CLASS)
class ChecklistTest {
  @BeforeEach
  void startWithOneTask(Workbench workbench) {
    workbench.executeCommand(
        "checklist.import", List.of(Map.of("title", "Book a van", "when", "Today")));
  }

  @Test
  void addsATask(Workbench workbench) {
    workbench.commandPalette().run("Checklist: Add Task");
    workbench.inputBox().submit("Print labels");
    workbench.quickPick().select("Today");

    TreeView tasks = workbench.treeView("checklist.tasks");
    assertThat(tasks.item("Today").children()).containsExactly("Book a van", "Print labels");
    assertThat(workbench.statusBar().item("$(checklist)")).hasText("2 to do");
  }

  @Test
  void refusesATaskTwice(Workbench workbench) {
    workbench.treeView("checklist.tasks").toolbar().click("Add Task");
    workbench.inputBox().fill("Book a van");

    assertThat(workbench.inputBox().validation()).hasText("That is on the list.");
  }

  @Test
  void postponesATask(Workbench workbench) {
    TreeView tasks = workbench.treeView("checklist.tasks");
    tasks.item("Today", "Book a van").contextMenu().select("Postpone");

    assertThat(tasks.labels()).containsExactly("Later");
  }

  @Test
  void finishingCanBeUndone(Workbench workbench) {
    TreeView tasks = workbench.treeView("checklist.tasks");
    tasks.item("Today", "Book a van").clickAction("Finish");
    workbench.notifications().withText("Finished").click("Undo");

    assertThat(tasks.item("Today", "Book a van")).isVisible();
    workbench.output().select("Checklist");
    assertThat(workbench.output().text()).containsLine("Finished Book a van");
  }

  @Test
  void asksBeforeClearing(Workbench workbench) {
    workbench.commandPalette().run("Checklist: Clear");
    assertThat(workbench.modalDialog().message()).hasText("Clear the checklist?");
    workbench.modalDialog().click("Clear");

    assertThat(workbench.treeView("checklist.tasks").welcome()).containsText("Nothing to do.");
  }

  @Test
  void leavesTheWorkspaceUsable(Workbench workbench) {
    workbench.quickOpen().open("src/Shipment.java");
    assertThat(workbench.explorer().item("src").children()).contains("Shipment.java");

    workbench.terminal().run("echo ready");
    assertThat(workbench.terminal().text()).containsLine("ready");
  }
}
