package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.junit.ElectronTest;
import dev.cathode.junit.Isolation;
import dev.cathode.page.Page;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Fails on purpose, each test for another cause, to show the reports. Surefire runs it only when
 * asked: {@code -Dtest='Failing*'}.
 */
@Tag("app")
@ElectronTest(app = "apps/todo", isolation = Isolation.CLASS)
public class FailingTodo {
  private static final Duration BRIEFLY = Duration.ofMillis(500);

  private Page page;

  @BeforeEach
  void startWithAnItem(ElectronApp app) {
    app.main().dialogs().answerMessage("Delete");
    app.main().menu().click("File", "Clear list…");
    assertThat(page.getByRole("listitem")).hasCount(0);
    page.getByLabel("New item").fill("milk");
    page.getByRole("button", "Add").click();
  }

  @Test
  void listsTheItem() {
    assertThat(page.getByRole("listitem")).hasText("milk");
  }

  @Test
  void countsWhatIsLeft() {
    page.getByRole("checkbox", "milk").check();
    assertThat(page.getByRole("status").withTimeout(BRIEFLY)).hasText("1 item left");
  }

  @Test
  void usesARenamedButton() {
    page.getByRole("button", "Statistic view").withTimeout(BRIEFLY).click();
  }

  @Test
  void addsWhatTheServiceSuggests(ElectronApp app) {
    app.network().route("**/api/*", route -> route.fulfill(503, "text/plain", "Down for repairs"));
    page.getByRole("button", "Suggest").click();
    app.console().waitForMessage("No suggestions");
    assertThat(page.getByRole("listitem").withTimeout(BRIEFLY)).hasTexts("milk", "tea");
  }

  @Test
  void survivesACrash() {
    page.cdp().send("Page.crash");
  }

  @Test
  @ElectronTest(app = "apps/todo-next")
  void startsTheNextVersion() {}
}
