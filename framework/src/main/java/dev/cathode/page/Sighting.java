package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.script.PageNotYet;
import dev.cathode.timeline.Step;

/** An element as the page-side code reported it, carried out through its frames to the window. */
record Sighting(JsonNode report) {
  /**
   * Maps the report through each enclosing frame, checking on the way that none is covered.
   *
   * @param missed whether input has missed the element already
   */
  static Sighting inWindow(Scope scope, JsonNode report, boolean missed) {
    JsonNode carried = report;
    for (Scope.Host host = scope.host(); host != null; host = host.parent().host()) {
      try {
        carried =
            host.parent()
                .isolated()
                .call(PageScripts.locators(), "carryOut", host.token(), carried, missed);
      } catch (PageNotYet notYet) {
        throw notYet.is("covered")
            ? new PageNotYet(notYet.seen() + " in " + host.parentName(), "covered")
            : notYet;
      }
    }
    return new Sighting(carried);
  }

  Point point() {
    return new Point(
        number("point", 0) * number("viewport", 0), number("point", 1) * number("viewport", 1));
  }

  Box box() {
    Step.Element part = element();
    double width = number("viewport", 0);
    double height = number("viewport", 1);
    return new Box(
        round(part.x() * width),
        round(part.y() * height),
        round(part.width() * width),
        round(part.height() * height));
  }

  Step.Element element() {
    double left = number("box", 0);
    double top = number("box", 1);
    return new Step.Element(
        report.path("markup").asText(), left, top, number("box", 2) - left, number("box", 3) - top);
  }

  boolean is(String flag) {
    return report.path(flag).asBoolean();
  }

  private double number(String field, int index) {
    return report.path(field).path(index).asDouble();
  }

  /** Drops the noise that the trip through fractions adds. */
  private static double round(double pixels) {
    return Math.round(pixels * 1000) / 1000.0;
  }
}
