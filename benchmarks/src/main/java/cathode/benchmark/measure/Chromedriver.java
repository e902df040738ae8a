package cathode.benchmark.measure;

import java.util.Objects;
import org.openqa.selenium.os.ExecutableFinder;

/** The peers are told where it is, so that Selenium downloads none. */
public final class Chromedriver {
  private Chromedriver() {}

  public static String path() {
    return Objects.requireNonNull(
        new ExecutableFinder().find("chromedriver"), "chromedriver is not on PATH");
  }
}
