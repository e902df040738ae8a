package cathode.benchmark.electron;

import cathode.benchmark.measure.Chromedriver;
import java.io.File;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Selenium, with chromedriver launching the app and explicit waits for what takes time. */
final class SeleniumTool implements Tool {
  private final ChromeDriver driver =
      new ChromeDriver(
          new ChromeDriverService.Builder()
              .usingDriverExecutable(new File(Chromedriver.path()))
              .withBuildCheckDisabled(true)
              .build(),
          new ChromeOptions()
              .setBinary(Shop.electron())
              .addArguments("app=" + new File(Shop.FOLDER).getAbsolutePath())
              .addArguments(Shop.SWITCHES));

  private WebElement locate(Find find) {
    return driver.findElement(By.cssSelector(find.css()));
  }

  @Override
  public @Nullable Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  @Override
  public String text(Find element) {
    return locate(element).getText();
  }

  @Override
  public void expectText(Find element, String text) {
    new WebDriverWait(driver, Duration.ofSeconds(10))
        .until(ExpectedConditions.textToBe(By.cssSelector(element.css()), text));
  }

  @Override
  public void click(Find element) {
    locate(element).click();
  }

  @Override
  public void fill(Find field, String text) {
    WebElement element = locate(field);
    element.clear();
    element.sendKeys(text);
  }

  @Override
  public void type(Find field, String text) {
    locate(field).sendKeys(text);
  }

  @Override
  public byte[] screenshot() {
    return driver.getScreenshotAs(OutputType.BYTES);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
