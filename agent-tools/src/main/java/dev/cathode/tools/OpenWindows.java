package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.app.ElectronApp;
import dev.cathode.internal.driver.Driven;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Page;
import dev.cathode.page.WindowInfo;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** An app's windows by short ids, and the one of them that the tools act on. */
final class OpenWindows {
  private static final int ID_LENGTH = 6;

  private final Consumer<String> notes;
  private final Consumer<String> code;
  private final Set<String> announced = new HashSet<>();
  private @Nullable ElectronApp app;
  private @Nullable Page current;
  private String currentId;

  /** A window, with its title and URL at one moment. */
  record Window(String id, String title, String url, Page page) {
    @Override
    public String toString() {
      return id + " " + new WindowInfo(title, url);
    }
  }

  OpenWindows(String rememberedId, Consumer<String> notes, Consumer<String> code) {
    this.currentId = rememberedId;
    this.notes = notes;
    this.code = code;
  }

  /** The current window; if that has closed, another one, waited for. */
  Page page(ElectronApp connected) {
    if (app == connected && current != null && isOpen(connected, currentId)) {
      return current;
    }
    boolean sameApp = app == null || app == connected;
    Window window =
        await(
            connected,
            "a window",
            all ->
                all.stream()
                    .filter(one -> one.id().equals(currentId))
                    .findFirst()
                    .or(() -> all.stream().findFirst()));
    if (sameApp && !window.id().equals(currentId)) {
      List<Window> all = all(connected);
      if (!currentId.isEmpty()) {
        notes.accept("The window had closed. The tools now act on " + window + ".");
      }
      if (!currentId.isEmpty() || all.size() > 1) {
        code.accept(codeFor(window, all) + ";");
      }
    }
    choose(connected, window.page());
    return window.page();
  }

  /** Waits for the one window that an id, or a part of a title or URL, names. */
  Window named(ElectronApp connected, String name) {
    return await(
        connected,
        "one window named " + Phrases.quote(name),
        all ->
            Stream.<Predicate<Window>>of(
                    one -> one.id().equalsIgnoreCase(name),
                    one -> one.title().equals(name),
                    one -> one.title().contains(name) || one.url().contains(name))
                .map(fits -> all.stream().filter(fits).toList())
                .filter(fitting -> fitting.size() == 1)
                .findFirst()
                .map(fitting -> fitting.get(0)));
  }

  private Window await(
      ElectronApp connected, String what, Function<List<Window>, Optional<Window>> choice) {
    return Driven.driverOf(connected)
        .until(
            new Expectation(what, "to be open"),
            () -> {
              List<Window> all = all(connected);
              return choice.apply(all).orElseThrow(() -> new NotYet("the windows were " + all));
            });
  }

  void choose(ElectronApp connected, Page page) {
    Driver driver = Driven.driverOf(connected);
    if (app != connected) {
      ids(connected).forEach(announced::add);
    }
    app = connected;
    currentId =
        idOf(
            driver
                .until(new Expectation(page.toString(), "to be open"), Place.of(page)::resolve)
                .window());
    current = page;
    announced.add(currentId);
  }

  /**
   * The loaded windows, top-level ones first. The browser process answers, so none can block it.
   */
  List<Window> all(ElectronApp connected) {
    Map<String, JsonNode> infos = new HashMap<>();
    connected
        .cdp()
        .send("Target.getTargets")
        .path("targetInfos")
        .forEach(info -> infos.put(info.path("targetId").asText(), info));
    List<Window> top = new ArrayList<>();
    List<Window> guests = new ArrayList<>();
    for (Page page : connected.windows()) {
      try {
        Target window = Place.of(page).resolve().window();
        JsonNode info = infos.getOrDefault(window.id(), Json.MAPPER.missingNode());
        String title = StringEscapeUtils.unescapeHtml4(info.path("title").asText());
        (window.type().equals("page") ? top : guests)
            .add(new Window(idOf(window), title, window.url(), page));
      } catch (NotYet | AppGoneException leavingOrCrashed) {
        // It is not a window to act on.
      }
    }
    top.addAll(guests);
    return top;
  }

  /** The statement that chooses this window among the others. */
  static String codeFor(Window window, List<Window> all) {
    if (all.size() == 1) {
      return "page = app.window()";
    }
    if (all.stream().filter(one -> one.title().contains(window.title())).count() == 1) {
      return "page = app.window(" + JavaCode.literal(window.title()) + ")";
    }
    return all.stream().filter(one -> one.url().equals(window.url())).count() == 1
        ? "page = app.window(window -> window.url().equals(" + JavaCode.literal(window.url()) + "))"
        : "page = app.windows().get("
            + all.stream().map(Window::id).toList().indexOf(window.id())
            + ")";
  }

  /** Tells of each window that has opened since the last call. */
  void announceNew(ElectronApp connected) {
    if (app == connected) {
      ids(connected)
          .filter(announced::add)
          .forEach(
              id ->
                  notes.accept(
                      "The window " + id + " has opened. Use switch_window to act on it."));
    }
  }

  String currentId() {
    return currentId;
  }

  private static boolean isOpen(ElectronApp connected, String id) {
    return ids(connected).anyMatch(id::equals);
  }

  private static Stream<String> ids(ElectronApp connected) {
    return Driven.driverOf(connected).targets().all().stream()
        .filter(target -> !target.type().equals("iframe") && !target.isCrashed())
        .map(OpenWindows::idOf);
  }

  /** From the target's id, so that every connection gives a window the same one. */
  private static String idOf(Target window) {
    return "w" + window.id().substring(0, ID_LENGTH).toLowerCase(Locale.ROOT);
  }
}
