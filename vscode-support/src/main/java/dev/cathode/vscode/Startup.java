package dev.cathode.vscode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.app.ElectronApp;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Page;
import dev.cathode.page.WindowInfo;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.internal.dom.Selectors;
import dev.cathode.vscode.internal.install.EditorVersion;
import dev.cathode.vscode.internal.profile.Manifest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Waits for an editor that has been started, and checks that it runs what it was given. */
final class Startup {
  private static final int SHOWN_LINES = 20;

  private Startup() {}

  static Workbench await(LaunchedEditor editor, Selectors selectors, Duration timeout) {
    ElectronApp app = editor.running().app();
    try {
      Page page =
          app.window(
              window -> {
                editor.running().requireServer();
                return showsWorkbench(window);
              },
              timeout);
      Workbench workbench = new Workbench(page, selectors, editor);
      editor.follow(workbench.window());
      // The host comes last, and waiting for it leaves the page alone while it is busiest.
      JsonNode greeting = editor.bridge().greeting();
      List<String> loaded = Json.texts(greeting.path("extensions"));
      requireLanguage(editor.locale(), greeting.path("language").asText(), selectors.version());
      workbench.window().awaitStarted(timeout);
      editor
          .profile()
          .extensions()
          .forEach(extension -> requireLoaded(extension, loaded, selectors.version()));
      return workbench;
    } catch (LaunchException e) {
      throw e;
    } catch (CathodeException | AssertionError e) {
      throw new LaunchException(
          "VS Code "
              + selectors.version()
              + " did not start. "
              + withCause(String.valueOf(e.getMessage()), editor)
              + lastLines(app.timeline()),
          e);
    }
  }

  /** A window whose server is missing knows only that it cannot load. */
  private static String withCause(String message, LaunchedEditor editor) {
    return editor
        .running()
        .serverTrouble()
        .filter(cause -> !message.contains(cause))
        .map(cause -> cause + "\n" + message)
        .orElse(message);
  }

  static boolean showsWorkbench(WindowInfo window) {
    return window.url().startsWith("http")
        || window.url().matches("vscode-file:.*/workbench[^/]*\\.html.*");
  }

  private static void requireLanguage(String wanted, String shown, EditorVersion version) {
    if (!Locale.forLanguageTag(wanted)
        .getLanguage()
        .equals(Locale.forLanguageTag(shown).getLanguage())) {
      throw new LaunchException(
          "VS Code %s shows the language %s, not %s. Check that the language pack fits this version."
              .formatted(version, Phrases.quote(shown), Phrases.quote(wanted)));
    }
  }

  private static void requireLoaded(
      Manifest extension, List<String> loaded, EditorVersion version) {
    if (extension.runsInNode() && !loaded.contains(extension.id())) {
      throw new LaunchException(
          "VS Code "
              + version
              + " did not load the extension "
              + extension.id()
              + ", which asks for VS Code "
              + extension.engine()
              + ". Choose a version that fits, or check its package.json in "
              + extension.folder()
              + ".");
    }
  }

  private static String lastLines(Timeline timeline) {
    List<String> lines =
        timeline.entries().stream()
            .filter(LogLine.class::isInstance)
            .map(LogLine.class::cast)
            .map(line -> "\n  " + line.source() + ": " + Phrases.cut(line.text(), 300))
            .toList();
    return "\nThe last that was logged:"
        + String.join("", lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size()));
  }
}
