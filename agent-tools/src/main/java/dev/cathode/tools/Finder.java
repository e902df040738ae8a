package dev.cathode.tools;

import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.ElementRefs.Link;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Finds what a caller names in a window: in its own document first, and then in its frames. */
final class Finder {
  private static final int LISTED = 8;

  private final Page page;
  private final RefBook refs;
  private final Driver driver;

  /** Matches in one frame. */
  record Found(Route matches, Route frame) {}

  Finder(Page page, RefBook refs) {
    this.page = page;
    this.refs = refs;
    this.driver = Place.of(page).driver();
  }

  /**
   * The one element, waited for unless it is named by a ref: that will not come back.
   *
   * @throws Miss if there is none, or if several are visible
   */
  Element one(Wanted wanted, Duration timeout) {
    List<Found> found;
    try {
      found =
          driver.until(
              new Expectation("the " + wanted, "to match an element"),
              timeout,
              () -> {
                List<Found> now = search(wanted);
                if (now.isEmpty() && wanted instanceof Wanted.BySelector) {
                  throw new NotYet("nothing matched in any frame");
                }
                return now;
              });
    } catch (AssertionError timedOut) {
      throw missed(wanted, String.valueOf(timedOut.getMessage()));
    }
    if (found.isEmpty()) {
      throw missed(wanted, refs.explainAbsent(((Wanted.ByRef) wanted).number()));
    }
    List<Locator> all = each(found);
    if (all.size() > 1) {
      throw new Miss(
          "The %s matches %d elements. Use a candidate's ref, or add >> nth=0 or >> has-text=… to it."
              .formatted(wanted, all.size()),
          all.stream().limit(LISTED).map(this::firstLineOf).toList());
    }
    return new Element(found.get(0).matches().locator().withTimeout(timeout), found.get(0).frame());
  }

  /** What a selector matches at this moment. */
  List<Locator> now(String selector) {
    return driver.until(
        new Expectation(page.toString(), "to be loaded"),
        () -> each(search(Wanted.selector(selector))));
  }

  private static List<Locator> each(List<Found> found) {
    return found.stream().flatMap(one -> one.matches().locator().all().stream()).toList();
  }

  /** The visible matches if there are any, or else the hidden ones. It belongs inside a wait. */
  List<Found> search(Wanted wanted) {
    Found own = in(Route.of(page), wanted);
    List<Found> shown = visible(List.of(own));
    if (!shown.isEmpty()) {
      return shown;
    }
    List<Found> all = new ArrayList<>(List.of(own));
    FrameTree.below(Route.of(page)).forEach(frame -> all.add(in(frame, wanted)));
    shown = visible(all.subList(1, all.size()));
    return shown.isEmpty()
        ? all.stream().filter(found -> count(found, found.matches()) > 0).toList()
        : shown;
  }

  private List<Found> visible(List<Found> all) {
    List<Found> shown = new ArrayList<>();
    for (Found found : all) {
      int visible = count(found, found.matches().visible());
      if (visible > 0) {
        shown.add(
            visible == count(found, found.matches())
                ? found
                : new Found(found.matches().visible(), found.frame()));
      }
    }
    return shown;
  }

  /** A frame that a selector names may be missing here and present elsewhere. */
  private int count(Found found, Route matches) {
    try {
      return matches.locator().count();
    } catch (NotYet noDocument) {
      if (found.frame().end() == page) {
        throw noDocument;
      }
      return 0;
    }
  }

  Found in(Route frame, Wanted wanted) {
    if (wanted instanceof Wanted.BySelector selector) {
      List<Link> links = selector.links();
      int inner = links.stream().map(Link::by).toList().lastIndexOf("frame") + 1;
      return new Found(frame.then(links), frame.then(links.subList(0, inner)));
    }
    Locator element = refs.in(frame.frame(), ((Wanted.ByRef) wanted).number());
    return new Found(new Route(element, () -> new Element(element, frame).code()), frame);
  }

  Miss missed(Wanted wanted, String message) {
    String sought =
        wanted instanceof Wanted.BySelector selector
            ? Candidates.wordsOf(selector.links())
            : refs.labelOf(((Wanted.ByRef) wanted).number());
    try {
      return new Miss(message, Candidates.closest(sought, refs.outline(page).labels(), LISTED));
    } catch (AssertionError | CathodeException noPage) {
      return new Miss(message, List.of());
    }
  }

  private String firstLineOf(Locator element) {
    return refs.outline(element)
        .text()
        .lines()
        .limit(3)
        .map(line -> line.strip().substring(2))
        .collect(Collectors.joining(" "));
  }
}
