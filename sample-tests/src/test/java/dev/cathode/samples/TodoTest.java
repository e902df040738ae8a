package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.junit.ElectronTest;
import dev.cathode.page.Page;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
@ElectronTest(app = "apps/todo")
class TodoTest {
  @Test
  void addsAnItem(Page page) {
    page.getByLabel("New item").fill("milk");
    page.getByRole("button", "Add").click();

    assertThat(page.locator("li")).hasText("milk");
  }

  @Test
  void countsWhatIsLeftInBothWindows(Page page) {
    for (String item : List.of("milk", "bread", "tea")) {
      page.getByLabel("New item").fill(item);
      page.getByLabel("New item").press("Enter");
    }
    assertThat(page.locator("li")).hasCount(3);

    page.getByRole("checkbox", "bread").click();
    assertThat(page.locator("[role=status]")).hasText("2 items left");

    Page statistics = page.waitForPopup(() -> page.getByRole("button", "Statistics").click());
    assertThat(statistics.getByTestId("done")).hasText("1");
  }
}
