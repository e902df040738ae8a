package dev.cathode.tools;

import dev.cathode.internal.driver.Place;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.page.Searchable;
import dev.cathode.tools.internal.log.JavaCode;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools that look at a window. */
final class ReadingTools {
  private static final int LONGEST_TEXT = 50_000;
  private static final int LONGEST_ASSERTED = 200;
  private static final int PNG_WIDTH_AT = 16;
  private static final int PNG_HEIGHT_AT = 20;

  private ReadingTools() {}

  static List<Tool> all() {
    return List.of(
        Tool.reading(
                "snapshot",
                "Outline the window, or one element, across frames, webviews and shadow roots. Interactive elements read button \"Save\" [ref=e12]. Start here.",
                ReadingTools::snapshot)
            .onElement(),
        Tool.reading(
                "get_text",
                "Read an element's text or a field's value, or else the text of the window and its frames.",
                ReadingTools::text)
            .onElement(),
        Tool.reading(
                "wait",
                "Wait for one of: an element or a text to be visible or hidden, a URL, or a script to be truthy.",
                Waits::run,
                Param.text("text", "Text that is shown, in the element if one is named."),
                Param.choice(
                    "state",
                    "What the element or text is to be; visible by default.",
                    "visible",
                    "hidden"),
                Param.text("url", "A part of the window's URL."),
                Param.text("script", "A JavaScript expression."))
            .onElement(),
        Tool.reading(
                "screenshot",
                "Take a PNG of the window, the whole page or one element. It is saved in the operation log.",
                ReadingTools::screenshot,
                Param.flag("full_page", "Include what is scrolled out of view."))
            .onElement(),
        Tool.reading(
            "page_info",
            "Give the window's URL, title, viewport, scroll position and page size.",
            ReadingTools::info));
  }

  private static String snapshot(Call call) {
    Searchable root =
        call.optionalElement().<Searchable>map(Element::locator).orElseGet(call::page);
    return call.session().refs().outline(root).text();
  }

  private static String text(Call call) {
    String text =
        call.optionalElement()
            .map(element -> textOf(call, element))
            .orElseGet(() -> textOf(call.page()));
    if (text.length() > LONGEST_TEXT) {
      call.session()
          .note(
              "Only the first %d of %d characters are given. Name an element to read the rest."
                  .formatted(LONGEST_TEXT, text.length()));
    }
    return Phrases.cut(text, LONGEST_TEXT);
  }

  private static String textOf(Call call, Element element) {
    Locator locator = element.locator();
    if (locator.locator("xpath=self::input|self::textarea|self::select").count() > 0) {
      if (SecretFields.isForPassword(locator)) {
        return "(hidden)";
      }
      String value = locator.inputValue();
      call.replay(
          "assertThat(%s).hasValue(%s)",
          element.code(), SecretFields.codeFor(call, Optional.of(element), value));
      return value;
    }
    String shown = locator.innerText();
    // Assertions go by the text content, which has no breaks between blocks and no CSS capitals.
    String content = oneLine(locator.textContent());
    if (content.equals(oneLine(shown)) && content.length() <= LONGEST_ASSERTED) {
      call.replay("assertThat(%s).hasText(%s)", element.code(), JavaCode.literal(content));
    } else {
      shown
          .lines()
          .map(ReadingTools::oneLine)
          .filter(
              line ->
                  !line.isEmpty() && line.length() <= LONGEST_ASSERTED && content.contains(line))
          .findFirst()
          .ifPresent(
              line ->
                  call.replay(
                      "assertThat(%s).containsText(%s)", element.code(), JavaCode.literal(line)));
    }
    // The rendered text of a shadow host leaves out its shadow tree.
    return shown.isBlank() ? locator.ariaSnapshot().replaceAll("(?m)^- text: ", "").strip() : shown;
  }

  private static String oneLine(String text) {
    return text.replaceAll("(?U)\\s+", " ").strip();
  }

  private static String textOf(Page page) {
    return Place.of(page)
        .driver()
        .until(
            new Expectation(page.toString(), "to be loaded"),
            () ->
                Stream.concat(Stream.of(Route.of(page)), FrameTree.below(Route.of(page)).stream())
                    .map(frame -> frame.end().locator("xpath=/*").innerText().strip())
                    .filter(text -> !text.isEmpty())
                    .collect(Collectors.joining("\n\n")));
  }

  private static Map<String, Object> screenshot(Call call) {
    if (call.flag("full_page") && call.wanted().isPresent()) {
      throw new IllegalArgumentException("Give either full_page or an element, not both.");
    }
    byte[] png =
        call.optionalElement()
            .map(element -> element.locator().screenshot())
            .orElseGet(
                () ->
                    call.flag("full_page")
                        ? call.page().fullPageScreenshot()
                        : call.page().screenshot());
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("file", call.session().log().savePicture(png).toString());
    data.put("width", ByteBuffer.wrap(png).getInt(PNG_WIDTH_AT));
    data.put("height", ByteBuffer.wrap(png).getInt(PNG_HEIGHT_AT));
    return data;
  }

  private static @Nullable Object info(Call call) {
    return new PageView(call.page()).info();
  }
}
