package dev.cathode.vscode.internal.window;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.NotYet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Finds a webview panel or custom editor by its tab, and brings that tab to the front. */
public final class PanelSearch implements Supplier<WebviewFrames.Shown> {
  private final EditorWindow window;
  private final WebviewFrames frames;
  private final String title;
  private final OptionalInt position;

  private record Tab(String title, int group, int index, boolean active) {}

  /** Looks for the one tab with the title or, given a position, for one of several. */
  public PanelSearch(EditorWindow window, String title, OptionalInt position) {
    this.window = window;
    this.frames = new WebviewFrames(window);
    this.title = title;
    this.position = position;
  }

  @Override
  public WebviewFrames.Shown get() {
    Tab tab = choose(tabs());
    if (!tab.active()) {
      window.bridge().call("views.showTab", tab.group(), tab.index());
      throw new NotYet("its tab was not in front");
    }
    // The host hears of a change of tabs late, so the window has to agree, if it shows tabs at all.
    return frames.shown().stream()
        .filter(
            shown ->
                shown.group() == tab.group()
                    && (shown.title().isEmpty() || shown.title().equals(title.strip())))
        .findFirst()
        .orElseThrow(() -> new NotYet("its tab showed no webview"));
  }

  private Tab choose(List<Tab> all) {
    List<Tab> found = all.stream().filter(tab -> tab.title().equals(title)).toList();
    if (position.isEmpty() && found.size() > 1) {
      throw new NotYet(
          found.size() + " panels had that title. Choose one with webviewPanel(title, index)");
    }
    if (position.orElse(0) >= found.size()) {
      throw new NotYet(
          all.isEmpty()
              ? "no webview panel was open"
              : "the open ones were "
                  + all.stream()
                      .map(tab -> Phrases.quote(tab.title()))
                      .collect(Collectors.joining(", ")));
    }
    return found.get(position.orElse(0));
  }

  /** Without the bridge, only a tab that is in front can be told to be a webview. */
  private List<Tab> tabs() {
    if (!window.bridge().exists()) {
      return frames.shown().stream()
          .filter(shown -> !shown.isView())
          .map(shown -> new Tab(shown.title(), shown.group(), 0, true))
          .sorted(Comparator.comparingInt(Tab::group))
          .toList();
    }
    return window
        .bridge()
        .call("views.tabs")
        .valueStream()
        .map(
            tab ->
                new Tab(
                    tab.path("title").asText(),
                    tab.path("group").asInt(),
                    tab.path("index").asInt(),
                    tab.path("active").asBoolean()))
        .toList();
  }
}
