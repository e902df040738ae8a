package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.RunningCommand;
import dev.cathode.vscode.Unbridged;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** VS Code's pseudo-language garbles each of its own labels, and needs no language pack. */
class DisplayLanguageTest extends PartsFixture {
  private String switchId;

  /** A desktop editor reloads an address of its own, so the new document sets the switch itself. */
  @BeforeEach
  void garble() {
    String source = "if (window === top) history.replaceState(null, '', '#pseudo=true')";
    switchId =
        workbench
            .cdp()
            .send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source))
            .path("identifier")
            .asText();
    workbench.reload();
  }

  @AfterEach
  void returnToEnglish() {
    workbench
        .cdp()
        .send("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", switchId));
    workbench.evaluate("history.replaceState(null, '', '#')");
    workbench.reload();
  }

  @Test
  void noPartLooksForEnglishText() {
    assertThat(workbench.activityBar().titles()).contains("Pantry").doesNotContain("Explorer");

    workbench.commandPalette().run("Shop");
    TreeView shelves = workbench.treeView("parts.shelves");
    shelves.toolbar().click("$(refresh)");
    shelves.toolbar().more().select("Audit");
    shelves.item("Fruit", "Apple").contextMenu().select("Preserve", "Freeze");
    assertThat(done()).containsExactly("shop", "restock", "audit", "freeze Fruit/Apple");

    workbench.activityBar().open("explorer");
    workbench.explorer().open("notes.txt");
    workbench.quickOpen().open("src/hello.js");
    assertThat(workbench.statusBar().item("status.editor.mode")).hasText("JavaScript");
    workbench.editors().tab("hello.js").close();
    assertThat(workbench.editors().titles()).containsExactly("notes.txt");
    workbench.executeCommand("parts.print", "Stir");
    workbench.output().select("Recipes");
    assertThat(workbench.output().text()).isEqualTo("Stir");

    RunningCommand asked =
        workbench.startCommand("parts.tell", "Warning", "Eat?", Map.of("modal", true), "Yes");
    workbench.modalDialog().dismiss();
    assertThat(asked.result()).isNull();
    RunningCommand told = workbench.startCommand("parts.tell", "Error", "Burnt", Map.of());
    assertThat(workbench.notifications().withText("Burnt").severity())
        .isEqualTo(Notification.Severity.ERROR);
    Unbridged.of(workbench).notifications().clearAll();
    assertThat(told.result()).isNull();
  }
}
