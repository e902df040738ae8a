package dev.cathode.tools;

import dev.cathode.CathodeException;
import dev.cathode.page.ElementRefs.Link;
import dev.cathode.page.Filter;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.page.Searchable;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.List;
import java.util.function.Supplier;

/** A frame or locator, with the Java expression that gives it in an exported test. */
record Route(Searchable end, Supplier<String> code) {
  static Route of(Page page) {
    return new Route(page, () -> "page");
  }

  Route then(List<Link> links) {
    Route route = this;
    for (Link link : links) {
      route = route.then(link);
    }
    return route;
  }

  private Route then(Link link) {
    String value = link.value();
    String text = JavaCode.literal(value);
    return switch (link.by()) {
      case "role" ->
          link.name().isEmpty()
              ? then(end.getByRole(value), "getByRole(" + text + ")")
              : then(
                  end.getByRole(value, link.name()),
                  "getByRole(" + text + ", " + JavaCode.literal(link.name()) + ")");
      case "label" -> then(end.getByLabel(value), "getByLabel(" + text + ")");
      case "text" -> then(end.getByText(value), "getByText(" + text + ")");
      case "placeholder" -> then(end.getByPlaceholder(value), "getByPlaceholder(" + text + ")");
      case "testid" -> then(end.getByTestId(value), "getByTestId(" + text + ")");
      case "has-text" ->
          then(locator().filter(Filter.hasText(value)), "filter(Filter.hasText(" + text + "))");
      case "nth" ->
          then(locator().nth(Integer.parseInt(value)), "nth(" + Integer.parseInt(value) + ")");
      case "frame" -> then(end.frame(value), "frame(" + text + ")");
      default -> then(end.locator(value), "locator(" + text + ")");
    };
  }

  Route then(Searchable next, String call) {
    return new Route(next, () -> code.get() + "." + call);
  }

  Route visible() {
    return then(locator().filter(Filter.visible()), "filter(Filter.visible())");
  }

  Locator locator() {
    if (end instanceof Locator locator) {
      return locator;
    }
    throw new CathodeException(
        "A selector cannot start with nth= or has-text=, nor end with frame=.");
  }

  Frame frame() {
    return (Frame) end;
  }
}
