package dev.cathode.vscode.internal.window;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reveals a webview view and tells which element it is, though the DOM seldom has its id. */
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
        one -> one.isView() && one.extension().equalsIgnoreCase(view.path("extension").asText());
    window.bridge().call("views.reveal", id, false);
    List<WebviewFrames.Shown> shown = frames.shown().stream().filter(ofExtension).toList();
    Optional<WebviewFrames.Shown> found =
        shown.stream()
            .filter(one -> view.path("alone").asBoolean() || one.hasIconOf(id))
            .findFirst();
    if (found.isEmpty() && shown.stream().anyMatch(one -> one.iconClass().isEmpty())) {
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
                view ->
                    view.hasIconOf(id)
                        || view.title().equalsIgnoreCase(id)
                        || view.extension().equalsIgnoreCase(id))
            .toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new NotYet(
        found.size()
            + " views fitted. An editor that was attached to has no bridge to reveal a view: open it, and if its id is not recognised name its title or its extension. Shown: "
            + views.stream()
                .map(view -> Phrases.quote(view.title()) + " of " + view.extension())
                .toList());
  }
}
