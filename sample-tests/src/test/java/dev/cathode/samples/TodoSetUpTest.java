package dev.cathode.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.junit.CathodeExtension;
import dev.cathode.junit.Isolation;
import dev.cathode.model.ScriptedModel;
import dev.cathode.page.Page;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Options that are computed, an app that tests share, and additions to the report. */
@Tag("app")
class TodoSetUpTest {
  @RegisterExtension
  static final CathodeExtension TODO =
      CathodeExtension.electron(
              launch ->
                  LaunchOptions.app(Path.of("apps/todo"))
                      .withEnv("MODEL_URL", launch.model().url()))
          .withIsolation(Isolation.CLASS);

  private Page page;

  @ParameterizedTest
  @ValueSource(strings = {"milk", "牛奶"})
  void addsAnItem(String item, Timeline timeline) {
    timeline.step(
        "Add " + item,
        () -> {
          page.getByLabel("New item").fill(item);
          page.getByRole("button", "Add").click();
        });
    assertThat(page.getByRole("listitem").last()).hasText(item);
    timeline.attach("The list", "text/plain", page.locator("ul").innerText().getBytes(UTF_8));
  }

  @Test
  void knowsWhereTheModelIs(ElectronApp app, ScriptedModel model) {
    assertThat(app.main().evaluate("process.env.MODEL_URL")).isEqualTo(model.url());
  }
}
