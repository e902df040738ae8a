package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.CodeEditor;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Find and Replace in a text editor. */
public final class FindWidget {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final EditorWindow window;
  private final Locator element;

  private FindWidget(CodeEditor editor) {
    window = editor.window();
    element = editor.piece("find.root");
  }

  static FindWidget open(CodeEditor editor, String text) {
    FindWidget find = new FindWidget(editor);
    find.window
        .driver()
        .step(
            "Find " + Phrases.quote(text) + " in " + editor,
            () -> {
              editor.field().press("ControlOrMeta+F");
              find.piece("field").fill(text);
            });
    return find;
  }

  /** The number of matches, in digits whatever the display language. */
  public LiveText matchCount() {
    return new LiveText(window.driver(), "the number of matches in " + this, this::total);
  }

  /** Selects the next match. */
  public void next() {
    piece("next").click();
  }

  public void previous() {
    piece("previous").click();
  }

  /** The toggle for matching case, to {@code check()} or {@code uncheck()}. */
  public Locator matchCase() {
    return piece("matchCase");
  }

  public Locator wholeWord() {
    return piece("wholeWord");
  }

  public Locator regex() {
    return piece("regex");
  }

  /** Replaces the selected match, and selects the next. */
  public void replace(String replacement) {
    replaceBy("replace", replacement);
  }

  public void replaceAll(String replacement) {
    replaceBy("replaceAll", replacement);
  }

  public void close() {
    piece("field").press("Escape");
    element.assertThat().hasCount(0);
  }

  private void replaceBy(String button, String replacement) {
    window
        .driver()
        .step(
            "Replace with " + Phrases.quote(replacement) + " in " + this,
            () -> {
              if (!piece("replacement").isVisible()) {
                piece("showReplace").click();
              }
              piece("replacement").fill(replacement);
              piece(button).click();
            });
  }

  /** Languages word "2 of 5" in either order, and "No results" with no number. */
  private String total() {
    Stream<MatchResult> numbers = NUMBER.matcher(piece("count").textContent()).results();
    return String.valueOf(
        numbers.map(MatchResult::group).mapToInt(Integer::parseInt).max().orElse(0));
  }

  private Locator piece(String key) {
    return window.within(element, "find." + key);
  }

  @Override
  public String toString() {
    return element.toString();
  }
}
