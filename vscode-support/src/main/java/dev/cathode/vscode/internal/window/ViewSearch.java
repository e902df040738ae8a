package dev.cathode.vscode.internal.window;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reveals a webview view and tells which element it is, though its id is nowhere in the DOM. */
public final class ViewSearch implements Supplier<WebviewFrames.Shown> {
  private final EditorWindow window;
  private final WebviewFrames frames;
  private final String id;

  public ViewSearch(EditorWindow window, String id) {
    this.window = window;
    this.frames = new WebviewFrames(window);
    this.id = id;
  }

  @Override
  public WebviewFrames.Shown get() {
    if (!window.bridge().exists()) {
      return byTitle();
    }
    JsonNode view = window.bridge().call("views.describe", id);
    Predicate<WebviewFrames.Shown> ofExtension =
        shown ->
            shown.isView() && shown.extension().equalsIgnoreCase(view.path("extension").asText());
    Optional<WebviewFrames.Shown> found;
    if (view.path("alone").asBoolean()) {
      window.bridge().call("views.reveal", id, false);
      found = frames.shown().stream().filter(ofExtension).findFirst();
    } else {
      // A sibling that is loading may take the focus in between, but hardly twice.
      Optional<String> first = focus().map(WebviewFrames.Shown::name);
      found =
          focus().filter(ofExtension).filter(second -> first.equals(Optional.of(second.name())));
    }
    String condition =
        view.has("when") ? ". It is shown only when " + view.path("when").asText() : "";
    return found.orElseThrow(() -> new NotYet("it was not shown" + condition));
  }

  private Optional<WebviewFrames.Shown> focus() {
    window.call("blur");
    window.bridge().call("views.reveal", id, true);
    return frames.shown().stream().filter(WebviewFrames.Shown::focused).findFirst();
  }

  private WebviewFrames.Shown byTitle() {
    List<WebviewFrames.Shown> views =
        frames.shown().stream().filter(WebviewFrames.Shown::isView).toList();
    List<WebviewFrames.Shown> found =
        views.stream()
            .filter(
                view -> view.title().equalsIgnoreCase(id) || view.extension().equalsIgnoreCase(id))
            .toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new NotYet(
        found.size()
            + " views fitted. An editor that was attached to has no bridge and does not tell view ids: open the view, and name its title or its extension. Shown: "
            + views.stream()
                .map(view -> Phrases.quote(view.title()) + " of " + view.extension())
                .toList());
  }
}
