package cathode.benchmark.electron;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Playwright for Java, which reaches Electron only through {@code connectOverCDP}. */
final class PlaywrightTool implements Tool {
  /** One driver for the JVM, as Playwright advises; it ends with the JVM. */
  private static final Playwright DRIVER =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

  private final Shop shop = new Shop();
  private final Browser browser = DRIVER.chromium().connectOverCDP(shop.endpoint().toString());
  private final Page page;

  PlaywrightTool() {
    BrowserContext context = browser.contexts().get(0);
    context.waitForCondition(() -> !context.pages().isEmpty());
    page = context.pages().get(0);
    page.waitForURL("**/index.html");
  }

  private Locator locate(Find find) {
    return switch (find.by()) {
      case CSS -> page.locator(find.css());
      case BUTTON ->
          page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(find.name()));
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
    return String.valueOf(locate(element).textContent());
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
    browser.close();
    shop.close();
  }
}
