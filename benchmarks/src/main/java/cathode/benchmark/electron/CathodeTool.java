package cathode.benchmark.electron;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Cathode with its default settings. */
record CathodeTool(ElectronApp app, Page page) implements Tool {
  static CathodeTool launch() {
    return of(ElectronApp.launch(LaunchOptions.app(Path.of(Shop.FOLDER))));
  }

  static CathodeTool of(ElectronApp app) {
    return new CathodeTool(app, app.window());
  }

  private Locator locate(Find find) {
    return switch (find.by()) {
      case CSS -> page.locator(find.css());
      case BUTTON -> page.getByRole("button", find.name());
      case LABEL -> page.getByLabel(find.name());
      case TEXT -> page.getByText(find.name());
    };
  }

  @Override
  public @Nullable Object evaluate(String expression) {
    return page.evaluate(expression);
  }

  @Override
  public String text(Find element) {
    return locate(element).textContent();
  }

  @Override
  public void expectText(Find element, String text) {
    assertThat(locate(element)).hasText(text);
  }

  @Override
  public void click(Find element) {
    locate(element).click();
  }

  @Override
  public void fill(Find field, String text) {
    locate(field).fill(text);
  }

  @Override
  public void type(Find field, String text) {
    locate(field).pressSequentially(text);
  }

  @Override
  public byte[] screenshot() {
    return page.screenshot();
  }

  @Override
  public void close() {
    app.close();
  }
}
