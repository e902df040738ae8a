package dev.cathode.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.page.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same API with no annotation, as a script or another test framework would use it. */
@Tag("app")
class PlainJavaTest {
  @Test
  void launchesEvaluatesAndCloses() {
    try (ElectronApp app = ElectronApp.launch(LaunchOptions.app(Path.of("apps/todo")))) {
      Page page = app.window();
      assertThat(page).hasTitle("Todo");

      page.evaluate("text => todo.add(text)", "it's \"quoted\"");
      page.waitFor("document.querySelector('li')");
      List<?> texts =
          page.evaluate(
              List.class, "[...document.querySelectorAll('li')].map(li => li.textContent)");
      assertThat(texts).singleElement().isEqualTo("it's \"quoted\"");

      page.cdp().send("Emulation.setEmulatedMedia", Map.of("media", "print"));
      assertThat(page.evaluate("matchMedia('print').matches")).isEqualTo(true);
    }
  }
}
