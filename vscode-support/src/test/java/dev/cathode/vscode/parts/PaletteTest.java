package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.Fixtures;
import dev.cathode.vscode.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PaletteTest extends PartsFixture {
  @Test
  @Tag("core")
  void onlyTheExactTitleRuns() {
    CommandPalette palette = workbench.commandPalette();
    // Having been used, the longer title comes first.
    palette.run("Parts: Bake All");
    palette.run("Parts: Bake");
    palette.run("Parts: Say \"é\" (日本) [*]");

    assertThat(done()).containsExactly("bakeAll", "bake", "odd");
  }

  @Test
  void aNearTitleRunsNothingAndListsTheOffers() {
    assertWouldFailSaying(
        () -> workbench.commandPalette().run("Parts: Bak"),
        "\"Parts: Bake\"",
        "\"Parts: Bake All\"");
    assertThat(done()).isEmpty();
  }

  @Test
  void twinsAreToldApartByTheirIds() {
    assertWouldFailSaying(
        () -> workbench.commandPalette().run("Parts: Twin"), "parts.twinA", "parts.twinB");
    workbench.commandPalette().run("Parts: Twin", "parts.twinB");

    assertThat(done()).containsExactly("twinB");
  }

  @Test
  void aSearchShowsWhatIsOffered() {
    QuickPick offers = workbench.commandPalette().search("Parts: ");
    assertThat(offers.labels()).contains("Parts: Ask").doesNotContain("Parts: In Editor");
    offers.cancel();

    workbench.openFile("notes.txt");
    workbench.commandPalette().run("Parts: In Editor");
    assertThat(done()).containsExactly("inEditor");
  }

  @Test
  @Tag("core")
  void aCommandRunsWhileAWebviewLoadsAndWhileItHasTheFocus() {
    workbench.executeCommand("parts.page");
    workbench.commandPalette().run("Parts: Bake");
    workbench.webviewPanel("Menu card").getByLabel("Dish").fill("soup");
    workbench.commandPalette().run("Parts: Bake All");

    assertThat(done()).containsExactly("bake", "bakeAll");
    assertThat(workbench.webviewPanel("Menu card").getByLabel("Dish")).hasValue("soup");
  }

  @Test
  void aDialogInTheWayIsNamed() {
    workbench.startCommand("parts.tell", "Warning", "Burn it?", Map.of("modal", true));
    assertThat(workbench.modalDialog()).isVisible();

    assertWouldFailSaying(
        () -> workbench.commandPalette().run("Parts: Bake"), "dialog", "Burn it?");
  }

  @Test
  @Tag("core")
  void quickOpenTakesExactlyTheNamedFile(Workspace files) throws IOException {
    List<String> paths = List.of("a/same.txt", "b/a/same.txt", "same.txt", "@odd (é)/my file.txt");
    for (String path : paths) {
      Fixtures.write(files.path(path), path);
    }

    for (String path : paths) {
      workbench.quickOpen().open(path);
      String active = "vscode.window.tabGroups.activeTabGroup.activeTab.input.uri.path";
      assertThat(workbench.extensionHost().evaluate(String.class, active))
          .endsWith("/workspace/" + path);
    }
    assertWouldFailSaying(() -> workbench.quickOpen().open("hello.js"), "\"hello.js\" (src)");
  }
}
