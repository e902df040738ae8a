package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.junit.ElectronTest;
import dev.cathode.junit.Isolation;
import dev.cathode.page.Page;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A class that runs once for each argument, all in the app that it has prepared. */
@Tag("app")
@ElectronTest(app = "apps/todo", isolation = Isolation.CLASS)
@ParameterizedClass
@ValueSource(strings = {"milk", "牛奶"})
class TodoItemsTest {
  @Parameter String item = "";

  @BeforeAll
  static void startTheList(ElectronApp app) {
    add(app.window(), "bread");
  }

  private static void add(Page page, String text) {
    page.getByLabel("New item").fill(text);
    page.getByRole("button", "Add").click();
  }

  @Test
  void aNewItemComesLast(Page page) {
    add(page, item);

    assertThat(page.getByRole("listitem").last()).hasText(item);
    assertThat(page.getByRole("listitem").first()).hasText("bread");
  }
}
