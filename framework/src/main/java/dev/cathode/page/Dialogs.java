package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.cdp.Subscription;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.timeline.LogLine;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Answers the JavaScript dialogs of all windows, since an open one stops its page. */
final class Dialogs {
  private record Handler(Predicate<Target> window, Consumer<Dialog> action) {}

  private final Driver driver;
  private final List<Handler> handlers = new CopyOnWriteArrayList<>();

  Dialogs(Driver driver) {
    this.driver = driver;
    driver
        .targets()
        .prepareEach(
            target ->
                target
                    .session()
                    .on("Page.javascriptDialogOpening", event -> opened(target, event)));
  }

  Subscription handle(Predicate<Target> window, Consumer<Dialog> action) {
    Handler handler = new Handler(window, action);
    handlers.add(0, handler);
    return () -> handlers.remove(handler);
  }

  void reset() {
    handlers.clear();
  }

  private void opened(Target target, JsonNode event) {
    Dialog dialog =
        new Dialog(target.session(), event.path("type").asText(), event.path("message").asText());
    driver.timeline().log("dialog", LogLine.Level.INFO, dialog.toString());
    try {
      handlers.stream()
          .filter(handler -> handler.window().test(target.window()))
          .findFirst()
          .ifPresent(handler -> handler.action().accept(dialog));
    } catch (RuntimeException | AssertionError e) {
      driver.failNextStep("The dialog handler failed on " + dialog, e);
    } finally {
      // An answer that the handler gave stands.
      if (dialog.type().equals("beforeunload")) {
        dialog.accept();
      } else {
        dialog.dismiss();
      }
    }
  }
}
