package dev.cathode.vscode.parts;

import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.vscode.internal.window.EditorWindow;
import dev.cathode.vscode.internal.window.Piece;
import dev.cathode.vscode.internal.window.QuickInputState;
import java.util.Map;
import java.util.Optional;

/** The field in which an extension asks for a text. */
public final class InputBox extends QuickInput {
  /** For the workbench. */
  public InputBox(EditorWindow window) {
    super(window, withoutList(window));
  }

  /** A quick pick that is still open has the same field, and must not get the text. */
  private static Locator withoutList(EditorWindow window) {
    Locator list = window.locator("quickInput.list").filter(Filter.visible());
    return window.locator("quickInput.root").filter(Filter.hasNot(list));
  }

  /** The text under the field: the prompt, or the validation message in its place. */
  public Locator message() {
    return piece("message");
  }

  /** The validation message, which is hidden while there is none. */
  public Locator validation() {
    Map<String, String> css = window.selectors().part("quickInput");
    return Piece.of(
        root,
        "validation",
        ":scope:has(%s) :is(%s)".formatted(css.get("invalid"), css.get("message")));
  }

  /**
   * Enters a text, and waits until the box has closed or gone on to its next question.
   *
   * @throws AssertionError with the validation message, if the text is not taken
   */
  public void submit(String text) {
    fill(text);
    Expectation open = new Expectation(toString(), "to be open");
    Optional<QuickInputState> asked = window.driver().until(open, () -> QuickInputState.in(window));
    field().press("Enter");
    Steps.await(
        window,
        this,
        "to take the text",
        () -> {
          Optional<QuickInputState> now = QuickInputState.in(window);
          if (now.isPresent() && asked.filter(now.get()::isSameQuestionAs).isPresent()) {
            throw new NotYet("it was still open, and said " + Phrases.quote(now.get().message()));
          }
        });
  }

  @Override
  public String toString() {
    return "the input box in " + window.page();
  }
}
