package dev.cathode.vscode.internal.window;

import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The workbench's webview elements, and the way from one to the extension's document. */
public final class WebviewFrames {
  private final EditorWindow window;

  /**
   * A webview that is on screen.
   *
   * @param name unique, and kept for as long as the element lives
   * @param group the position of the editor group that shows it, or -1 for a view
   * @param title that of its tab, or of the view's pane
   * @param iconClass made of the view's id if the view has an image for an icon, or else empty
   */
  public record Shown(
      String name, String extension, int group, String title, String iconClass, boolean focused) {
    boolean hasIconOf(String viewId) {
      return iconClass.equals("view-" + viewId.replaceAll("[.:]", "-"));
    }

    public boolean isView() {
      return group < 0;
    }
  }

  public WebviewFrames(EditorWindow window) {
    this.window = window;
  }

  /** Belongs inside a wait. */
  public List<Shown> shown() {
    return window
        .call("shownWebviews", window.selectors().part("webview"))
        .valueStream()
        .map(
            w ->
                new Shown(
                    w.path("name").asText(),
                    w.path("extension").asText(),
                    w.path("group").asInt(),
                    w.path("title").asText(),
                    w.path("iconClass").asText(),
                    w.path("focused").asBoolean()))
        .toList();
  }

  /**
   * Describes a webview's document. The element is kept for as long as it is on screen, so that a
   * use costs no more than one in any nested frame.
   *
   * @param find brings the webview on screen if need be, or throws {@link NotYet}
   */
  public Place place(String name, Supplier<Shown> find) {
    AtomicReference<@Nullable Locator> kept = new AtomicReference<>();
    return new Place(
        window.driver(),
        name + " in VS Code " + window.selectors().version(),
        () -> {
          Locator element = kept.get();
          if (element != null) {
            try {
              return contentOf(element);
            } catch (NotYet loadingOrGone) {
              if (element.count() > 0) {
                throw loadingOrGone;
              }
            }
          }
          element =
              window
                  .locator("webview.frame")
                  .filter(Filter.visible())
                  .locator("xpath=self::*[@name='" + find.get().name() + "']");
          kept.set(element);
          return contentOf(element);
        });
  }

  private Scope contentOf(Locator element) {
    try {
      return Place.of(element.contentFrame().frame(window.selectors().css("webview.content")))
          .resolve();
    } catch (NotYet empty) {
      throw new NotYet(
          "it had no document, as when the extension registers no provider or sets no html",
          empty.actual(),
          () -> "Last seen: " + empty.seen());
    }
  }
}
