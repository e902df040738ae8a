package dev.cathode.tools;

import dev.cathode.app.ElectronApp;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Page;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tools that move between pages, windows and tabs. */
final class WindowTools {
  private static final Pattern LOCAL =
      Pattern.compile("(localhost|[\\d.]+|\\[[\\da-f:]+])(:\\d+)?([/?#].*)?");
  private static final Pattern WITH_SCHEME =
      Pattern.compile("(?is)[a-z][a-z\\d+.-]*:(?!\\d+(/|$)).*");

  private WindowTools() {}

  static List<Tool> all() {
    return List.of(
        Tool.acting(
            "navigate",
            "Go to a URL, and wait until it has loaded.",
            WindowTools::navigate,
            Param.text("url", "The address.").required()),
        Tool.acting(
            "back", "Go back in the window's history.", call -> go(call, "goBack()", Page::goBack)),
        Tool.acting(
            "forward",
            "Go forward in the window's history.",
            call -> go(call, "goForward()", Page::goForward)),
        Tool.acting("reload", "Reload the window.", call -> go(call, "reload()", Page::reload)),
        Tool.reading(
            "list_windows", "List the windows or tabs, with their ids.", WindowTools::list),
        Tool.acting(
            "switch_window",
            "Make the tools act on another window or tab.",
            WindowTools::switchTo,
            Param.text("window", "Its id, or a part of its title or URL.").required()),
        Tool.acting(
            "open_window",
            "Open a tab or window, and switch to it. An Electron app may refuse.",
            WindowTools::open,
            Param.text("url", "The address; about:blank by default.")),
        Tool.acting(
            "close_window",
            "Close the current window or tab. The app may quit with its last one.",
            WindowTools::close));
  }

  /** As an address bar reads it. */
  static String address(String typed) {
    String url = typed.strip();
    if (url.isEmpty() || url.startsWith("/") || url.startsWith(".")) {
      throw new IllegalArgumentException(
          Phrases.quote(typed)
              + " is not a whole URL. Write one such as http://localhost:3000/ or file:///folder/page.html.");
    }
    return LOCAL.matcher(url).matches()
        ? "http://" + url
        : WITH_SCHEME.matcher(url).matches() ? url : "https://" + url;
  }

  private static @Nullable Object navigate(Call call) {
    String url = address(call.text("url"));
    return go(call, "navigate(" + JavaCode.literal(url) + ")", page -> page.navigate(url));
  }

  private static @Nullable Object go(Call call, String code, Consumer<Page> move) {
    Page page = call.page();
    call.replay("page.%s", code);
    move.accept(page);
    return new PageView(page).info();
  }

  private static List<Map<String, Object>> list(Call call) {
    call.page();
    OpenWindows windows = call.session().windows();
    return windows.all(call.session().link().app()).stream()
        .map(window -> describe(window, windows))
        .toList();
  }

  private static Map<String, Object> describe(OpenWindows.Window window, OpenWindows windows) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", window.id());
    entry.put("title", window.title());
    entry.put("url", window.url());
    entry.put("current", window.id().equals(windows.currentId()));
    return entry;
  }

  private static Map<String, Object> switchTo(Call call) {
    ElectronApp app = call.session().link().app();
    OpenWindows windows = call.session().windows();
    OpenWindows.Window window = windows.named(app, call.text("window"));
    call.replay("%s", OpenWindows.codeFor(window, windows.all(app)));
    windows.choose(app, window.page());
    // A tab in the background draws nothing.
    window.page().cdp().send("Page.bringToFront");
    return describe(window, windows);
  }

  private static @Nullable Object open(Call call) {
    String url = address(call.text("url", "about:blank"));
    call.replay("page = page.openWindow(%s)", JavaCode.literal(url));
    Page opened = call.page().openWindow(url);
    call.session().windows().choose(call.session().link().app(), opened);
    return new PageView(opened).info();
  }

  private static @Nullable Object close(Call call) {
    call.replay("page.close()");
    call.page().close();
    return null;
  }
}
