package dev.cathode.tools;

import dev.cathode.internal.support.Secrets;
import dev.cathode.page.ClickOptions;
import dev.cathode.page.Size;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.internal.log.JavaCode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The tools that act as a user does, with trusted input. */
final class InputTools {
  private static final Param DIALOG =
      Param.choice(
          "dialog",
          "How to answer a confirm or prompt that this opens; dismiss by default.",
          "accept",
          "dismiss");
  private static final Param PROMPT_TEXT =
      Param.text("prompt_text", "What to enter in an accepted prompt.");
  private static final Param SUBMIT = Param.flag("submit", "Press Enter afterwards.");
  private static final int SCROLL_STEP = 500;

  private InputTools() {}

  static List<Tool> all() {
    return List.of(
        Tool.acting(
                "click",
                "Click an element, once it is visible, at rest, enabled and not covered.",
                answering(InputTools::click),
                Param.choice(
                    "button", "The mouse button; left by default.", "left", "right", "middle"),
                Param.flag("double", "Double-click."),
                Param.text("modifiers", "Keys to hold, such as Shift or ControlOrMeta+Alt."),
                DIALOG,
                PROMPT_TEXT)
            .onElement(),
        Tool.acting(
                "fill",
                "Replace the content of a field or an editable element.",
                answering(InputTools::fill),
                Param.text("text", "The new content; empty clears it.").required(),
                SUBMIT)
            .onElement(),
        Tool.acting(
                "type",
                "Type text key by key, into an element or whatever has the focus. Use it for code editors and terminals.",
                answering(InputTools::type),
                Param.text("text", "What to type.").required(),
                SUBMIT)
            .onElement(),
        Tool.acting(
                "select",
                "Choose options of a <select>.",
                answering(InputTools::select),
                Param.of("values", Param.Type.TEXTS, "The value or label of each option.")
                    .required())
            .onElement(),
        Tool.acting(
                "press",
                "Press a key or a chord, in an element or wherever the focus is.",
                answering(InputTools::press),
                Param.text("key", "Such as Enter, ArrowDown or ControlOrMeta+S.").required(),
                DIALOG,
                PROMPT_TEXT)
            .onElement(),
        Tool.acting("hover", "Move the mouse over an element.", answering(InputTools::hover))
            .onElement(),
        Tool.acting(
                "drag",
                "Drag an element onto another.",
                answering(InputTools::drag),
                Param.text("to_ref", "The ref of the element to drop on."),
                Param.text("to_selector", "In place of to_ref: its selector."))
            .onElement(),
        Tool.acting(
                "scroll",
                "Scroll the page, or what is under an element. With an element and no direction, bring it into view.",
                InputTools::scroll,
                Param.choice(
                    "direction", "Which way; down by default.", "up", "down", "left", "right"),
                Param.of("pixels", Param.Type.COUNT, "How far; " + SCROLL_STEP + " by default."))
            .onElement(),
        Tool.acting(
                "upload",
                "Choose files for an <input type=file>, which may be hidden. No dialog opens.",
                answering(InputTools::upload),
                Param.of("files", Param.Type.TEXTS, "Paths on the machine that the tools run on.")
                    .required())
            .onElement());
  }

  /** An action that gives no data, during which dialogs are answered as the call says. */
  private static Tool.Action answering(Consumer<Call> action) {
    return call -> {
      boolean accept = call.text("dialog").equals("accept");
      String text = call.text("prompt_text");
      if (accept) {
        Timeline timeline = call.session().timeline();
        call.session()
            .answerDialogs(
                dialog -> {
                  timeline.hideIfCredential(dialog.message(), text);
                  dialog.accept(text);
                });
        call.replay(
            "page.onDialog(dialog -> dialog.accept(%s))",
            text.isEmpty() ? "" : JavaCode.literal(text));
      }
      action.accept(call);
      if (accept) {
        call.replay("page.onDialog(dialog -> dialog.dismiss())");
      }
      return null;
    };
  }

  private static void click(Call call) {
    String button = call.text("button", "left");
    ClickOptions options =
        switch (button) {
          case "right" -> ClickOptions.right();
          case "middle" -> ClickOptions.middle();
          default -> ClickOptions.left();
        };
    String code = "ClickOptions." + button + "()";
    if (call.flag("double")) {
      options = options.withClickCount(2);
      code += ".withClickCount(2)";
    }
    if (!call.text("modifiers").isEmpty()) {
      options = options.withModifiers(call.text("modifiers"));
      code += ".withModifiers(" + JavaCode.literal(call.text("modifiers")) + ")";
    }
    Element element = call.element();
    call.replay("%s.click(%s)", element.code(), code.equals("ClickOptions.left()") ? "" : code);
    element.locator().click(options);
  }

  private static void fill(Call call) {
    Element element = call.element();
    call.replay(
        "%s.fill(%s)",
        element.code(), SecretFields.codeFor(call, Optional.of(element), call.text("text")));
    element.locator().fill(call.text("text"));
    submit(call);
  }

  private static void type(Call call) {
    Optional<Element> element = call.optionalElement();
    String method =
        element.map(one -> one.code() + ".pressSequentially").orElse("page.keyboard().type");
    call.replay("%s(%s)", method, SecretFields.codeFor(call, element, call.text("text")));
    element.ifPresentOrElse(
        one -> one.locator().pressSequentially(call.text("text")),
        () -> call.page().keyboard().type(call.text("text")));
    submit(call);
  }

  /** The field has the focus, though what was entered may have changed its name and so its ref. */
  private static void submit(Call call) {
    if (call.flag("submit")) {
      call.replay("page.keyboard().press(\"Enter\")");
      call.page().keyboard().press("Enter");
    }
  }

  private static void select(Call call) {
    Element element = call.element();
    List<String> values = call.texts("values");
    call.replay("%s.selectOption(%s)", element.code(), JavaCode.arguments(values));
    element.locator().selectOption(values.toArray(String[]::new));
  }

  private static void press(Call call) {
    String key = call.text("key");
    Optional<Element> element = call.optionalElement();
    boolean inPassword =
        key.length() == 1
            && element
                .map(Element::locator)
                .or(() -> SecretFields.focused(call))
                .filter(SecretFields::isForPassword)
                .isPresent();
    if (inPassword) {
      call.withhold("key");
    }
    call.replay(
        "%s.press(%s)",
        element.map(Element::code).orElse("page.keyboard()"),
        JavaCode.literal(inPassword ? Secrets.MARK : key));
    element.ifPresentOrElse(
        one -> one.locator().press(key), () -> call.page().keyboard().press(key));
  }

  private static void hover(Call call) {
    Element element = call.element();
    call.replay("%s.hover()", element.code());
    element.locator().hover();
  }

  private static void drag(Call call) {
    Wanted destination =
        call.wanted("to_ref", "to_selector")
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "Name the element to drop on with to_ref or to_selector."));
    Element from = call.element();
    Element to = call.find(destination);
    call.replay("%s.dragTo(%s)", from.code(), to.code());
    from.locator().dragTo(to.locator());
  }

  private static @Nullable Object scroll(Call call) {
    String direction = call.text("direction", "down");
    int pixels = call.arguments().path("pixels").asInt(SCROLL_STEP);
    int x = direction.equals("right") ? pixels : direction.equals("left") ? -pixels : 0;
    int y = direction.equals("down") ? pixels : direction.equals("up") ? -pixels : 0;
    Optional<Element> element = call.optionalElement();
    PageView view = new PageView(call.page());
    if (element.isPresent() && !call.has("direction") && !call.has("pixels")) {
      call.replay("%s.scrollIntoViewIfNeeded()", element.get().code());
      element.get().locator().scrollIntoViewIfNeeded();
    } else if (element.isPresent()) {
      call.replay("%s.wheel(%s, %s)", element.get().code(), x, y);
      element.get().locator().wheel(x, y);
      view.awaitDrawing();
    } else if (view.scrollBy(x, y)) {
      call.replay("page.evaluate(\"scrollBy(%s, %s)\")", x, y);
    } else {
      // In most apps it is a pane that scrolls, and not the document.
      Size size = call.page().viewportSize();
      int middleX = size.width() / 2;
      int middleY = size.height() / 2;
      call.replay("page.mouse().move(%s, %s)", middleX, middleY);
      call.replay("page.mouse().wheel(%s, %s)", x, y);
      call.page().mouse().move(middleX, middleY);
      call.page().mouse().wheel(x, y);
      view.awaitDrawing();
    }
    return view.info();
  }

  private static void upload(Call call) {
    Element element = call.element();
    List<Path> files =
        call.texts("files").stream().map(file -> Path.of(file).toAbsolutePath()).toList();
    call.replay(
        "%s.setInputFiles(%s)",
        element.code(),
        files.stream()
            .map(file -> "Path.of(" + JavaCode.literal(file.toString()) + ")")
            .collect(Collectors.joining(", ")));
    element.locator().setInputFiles(files.toArray(Path[]::new));
  }
}
