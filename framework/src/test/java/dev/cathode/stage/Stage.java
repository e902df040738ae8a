package dev.cathode.stage;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.page.Page;
import java.nio.file.Path;
import java.time.Duration;

/** One real Electron app that all tests of a run share, in which each shows its own page. */
public final class Stage {
  public static final Path APP = Path.of("src/test/resources/apps/stage");
  public static final Site SITE = new Site();

  /** For a wait that is meant to fail. */
  public static final Duration BRIEFLY = Duration.ofMillis(300);

  private static ElectronApp app;
  private static Page page;

  private Stage() {}

  public static synchronized ElectronApp app() {
    if (app == null || !app.isAlive() || page.isClosed()) {
      if (app != null) {
        app.close();
      }
      app = ElectronApp.launch(LaunchOptions.app(APP));
      page = app.window();
    }
    return app;
  }

  /** Loads a page with this body into the app's first window. */
  public static synchronized Page show(String html) {
    app().timeline().drain();
    app.reset();
    page.navigate(SITE.page(html));
    return page;
  }
}
