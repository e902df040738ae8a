package dev.cathode.tools;

import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The frames that a window shows now, at any depth. Its methods belong inside a wait. */
final class FrameTree {
  private static final String HOSTS = "iframe, frame, webview";

  /** All that is the same at each start in the element around a VS Code webview. */
  private static final Pattern EXTENSION = Pattern.compile("extensionId=[\\w.-]+&");

  private FrameTree() {}

  /** The frames below one, each before its own. Those that have no document yet are left out. */
  static List<Route> below(Route parent) {
    List<Route> frames = new ArrayList<>();
    for (Locator host : parent.end().locator(HOSTS).filter(Filter.visible()).all()) {
      Route child = new Route(host.contentFrame(), () -> codeOf(parent, host));
      try {
        List<Route> deeper = below(child);
        frames.add(child);
        frames.addAll(deeper);
      } catch (NotYet loading) {
        // A frame that is loading must not hide the others.
      }
    }
    return frames;
  }

  private static String codeOf(Route parent, Locator host) {
    List<String> selectors = new ArrayList<>();
    Matcher extension = EXTENSION.matcher(String.valueOf(host.getAttribute("src")));
    if (extension.find()) {
      selectors.add("iframe[src*='" + extension.group() + "']");
    }
    String title = host.getAttribute("title");
    if (title != null && title.matches("[^'\\\\\\n]+")) {
      selectors.add("iframe[title='" + title + "']");
    }
    return selectors.stream()
        .filter(css -> parent.end().locator(css).count() == 1)
        .findFirst()
        .map(css -> parent.code().get() + ".frame(" + JavaCode.literal(css) + ")")
        .orElseGet(() -> new Element(host, parent).code() + ".contentFrame()");
  }
}
