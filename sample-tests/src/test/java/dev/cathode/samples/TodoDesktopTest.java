package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.DialogCall;
import dev.cathode.app.ElectronApp;
import dev.cathode.junit.ElectronTest;
import dev.cathode.network.Route;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.page.Softly;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a desktop app has beyond its pages: menus, native dialogs, IPC, and its back end. */
@Tag("app")
@ElectronTest(app = "apps/todo")
class TodoDesktopTest {
  @BeforeEach
  void addItems(Page page) {
    for (String item : List.of("milk", "bread")) {
      page.getByLabel("New item").fill(item);
      page.getByLabel("New item").press("Enter");
    }
    assertThat(page.getByRole("listitem")).hasTexts("milk", "bread");
  }

  @Test
  void findsAnItemByWhatItHolds(Page page) {
    Locator bread = page.getByRole("listitem").filter(Filter.hasText("bread"));
    bread.getByRole("checkbox").check();
    assertThat(bread).hasClass("done");

    Softly.check(
        softly -> {
          softly.assertThat(page).hasTitle("Todo");
          softly.assertThat(page.getByRole("status")).hasText("1 item left");
        });
  }

  @Test
  void exportsThroughTheMenu(ElectronApp app, Page page, @TempDir Path folder) {
    Path file = folder.resolve("list.md");
    app.main().dialogs().answerSave(file);
    app.main().menu().click("File", "Export…");

    assertThat(page.getByRole("status")).hasText("Exported to list.md");
    assertThat(file).content().contains("- [ ] milk");
  }

  @Test
  void asksBeforeClearing(ElectronApp app, Page page) {
    app.main().dialogs().answerMessage("Delete");
    app.main().menu().click("File", "Clear list…");

    assertThat(page.getByRole("listitem")).hasCount(0);
    assertThat(app.main().dialogs().calls())
        .extracting(DialogCall::message)
        .containsExactly("Delete all items?");
  }

  @Test
  void deletesFromTheContextMenu(ElectronApp app, Page page) {
    page.getByText("milk").rightClick();
    app.main().contextMenu().click("Delete");

    assertThat(page.getByRole("listitem")).hasTexts("bread");
  }

  @Test
  void opensASecondWindow(ElectronApp app) {
    app.main().menu().click("View", "Statistics");
    Page statistics = app.window("Statistics");
    assertThat(statistics.getByTestId("open")).hasText("2");
  }

  @Test
  void talksOverIpc(ElectronApp app, Page page) {
    assertThat(app.main().ipc().waitForMessage("items:add").args()).containsExactly("milk");
    app.main().ipc().send(page, "status", "Synced");
    assertThat(page.getByRole("status")).hasText("Synced");
    assertThat(app.main().evaluate("({ app }) => app.isPackaged")).isEqualTo(false);
  }

  @Test
  void addsWhatTheServiceSuggests(ElectronApp app, Page page) {
    app.network().route("**/api/suggestions", route -> route.fulfillJson(List.of("tea")));
    page.getByRole("button", "Suggest").click();

    assertThat(page.getByRole("listitem")).hasTexts("milk", "bread", "tea");
    assertThat(app.console().errors()).isEmpty();
  }

  @Test
  void saysWhenTheServiceIsDown(ElectronApp app, Page page) {
    app.network().route("**/api/*", Route::abort);
    page.getByRole("button", "Suggest").click();

    assertThat(page.getByRole("status")).hasText("Suggestions are unavailable");
    assertThat(app.console().waitForMessage("No suggestions").isError()).isTrue();
  }
}
