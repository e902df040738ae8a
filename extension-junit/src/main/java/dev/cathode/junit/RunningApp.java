package dev.cathode.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.page.Page;
import dev.cathode.vscode.VsCode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A launched Electron app. */
final class RunningApp implements Running {
  private static final Pattern PRODUCTS =
      Pattern.compile("like Gecko\\) (.*?) ?Chrome/\\S+ Electron/(\\S+)");

  private final ElectronApp app;
  private volatile @Nullable Page page;

  RunningApp(ElectronApp app) {
    this.app = app;
  }

  @Override
  public ElectronApp app() {
    return app;
  }

  /** The same window for every test, whatever others have been opened since. */
  @Override
  public Page page() {
    Page first = page;
    if (first == null) {
      first = app.window();
      page = first;
    }
    return first;
  }

  @Override
  public VsCode editor(String wanted) {
    throw new CathodeException(
        wanted + " needs VS Code, but this test runs an Electron app. Use @VsCodeTest.");
  }

  @Override
  public boolean isAlive() {
    Page first = page;
    return app.isAlive() && (first == null || !first.isClosed());
  }

  /** Only the app knows what its own state is, so that is left to the tests. */
  @Override
  public void reset() {
    app.reset();
  }

  @Override
  public Optional<Page> knownPage() {
    return Optional.ofNullable(page);
  }

  @Override
  public void reportChanges() {}

  /** Electron puts the app's name and version into the user agent. */
  @Override
  public String description() {
    JsonNode version = app.cdp().send("Browser.getVersion");
    Matcher products = PRODUCTS.matcher(version.path("userAgent").asText());
    if (!products.find()) {
      return version.path("product").asText();
    }
    String name = products.group(1).replace('/', ' ');
    return (name.isEmpty() ? "" : name + " on ") + "Electron " + products.group(2);
  }

  @Override
  public void close() {
    app.close();
  }
}
