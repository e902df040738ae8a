package dev.cathode.tools;

import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.ElementRefs.Link;
import dev.cathode.page.Page;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code wait} tool. What it waited for becomes an assertion of the exported test. */
final class Waits {
  private Waits() {}

  static @Nullable Object run(Call call) {
    Optional<Wanted> element = call.wanted();
    boolean shown = element.isPresent() || call.has("text");
    if (Stream.of(shown, call.has("url"), call.has("script")).filter(given -> given).count() != 1) {
      throw new IllegalArgumentException(
          "Say what to wait for with one of: ref, selector or text; url; script.");
    }
    if (call.has("script")) {
      SecretFields.hideEntered(call);
      call.replay("page.waitFor(%s)", JavaCode.literal(call.text("script")));
      return call.page().waitFor(call.timeout(), call.text("script"));
    }
    if (call.has("url")) {
      return forUrl(call);
    }
    Wanted wanted =
        element.orElseGet(
            () ->
                new Wanted.BySelector(
                    "text=" + call.text("text"), List.of(new Link("text", call.text("text"), ""))));
    List<Link> filter =
        element.isPresent() && call.has("text")
            ? List.of(new Link("has-text", call.text("text"), ""))
            : List.of();
    forElement(call, wanted, filter, call.text("state").equals("hidden"));
    return null;
  }

  private static String forUrl(Call call) {
    Page page = call.page();
    String part = call.text("url");
    call.replay(
        "assertThat(page).hasUrl(Pattern.compile(%s, Pattern.LITERAL))", JavaCode.literal(part));
    return Place.of(page)
        .driver()
        .until(
            new Expectation("the URL", "to contain " + Phrases.quote(part)),
            call.timeout(),
            () -> {
              String url = page.url();
              if (!url.contains(part)) {
                throw new NotYet("it was " + url);
              }
              return url;
            });
  }

  private static void forElement(Call call, Wanted wanted, List<Link> filter, boolean hidden) {
    Finder finder = call.session().finder();
    String subject =
        "the "
            + wanted
            + (filter.isEmpty() ? "" : " with the text " + Phrases.quote(call.text("text")));
    StringBuilder seen = new StringBuilder();
    try {
      Place.of(call.page())
          .driver()
          .until(
              new Expectation(subject, hidden ? "to be hidden" : "to be visible"),
              call.timeout(),
              () -> {
                Optional<Route> visible =
                    finder.search(wanted).stream()
                        .map(found -> found.matches().then(filter))
                        .filter(matches -> matches.visible().locator().count() > 0)
                        .findFirst();
                if (visible.isPresent() && (!hidden || seen.isEmpty())) {
                  Route matches = visible.get();
                  boolean several = matches.locator().count() > 1;
                  seen.setLength(0);
                  seen.append(
                      several ? matches.visible().code().get() + ".first()" : matches.code().get());
                }
                if (visible.isPresent() == hidden) {
                  throw new NotYet(hidden ? "it was still visible" : "no such element was visible");
                }
                return true;
              });
    } catch (AssertionError timedOut) {
      throw hidden
          ? new CathodeException(String.valueOf(timedOut.getMessage()), timedOut)
          : finder.missed(wanted, String.valueOf(timedOut.getMessage()));
    }
    if (seen.isEmpty() && wanted instanceof Wanted.BySelector) {
      seen.append(
          finder.in(Route.of(call.page()), wanted).matches().then(filter).visible().code().get());
    }
    if (!seen.isEmpty()) {
      call.replay("assertThat(%s).%s()", seen.toString(), hidden ? "isHidden" : "isVisible");
    }
  }
}
