package dev.cathode.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Scripted answers for Electron's {@code dialog} module. Give an answer before the step that opens
 * the dialog; each serves one dialog, in order. A dialog with no answer is cancelled.
 */
public final class NativeDialogs {
  private final Inspector inspector;
  private final Recorded<DialogCall> calls;

  NativeDialogs(Inspector inspector) {
    this.inspector = inspector;
    calls = new Recorded<>(inspector, "dialog", DialogCall::read);
  }

  /** The next open dialog chooses these files or folders. */
  public NativeDialogs answerOpen(Path first, Path... more) {
    return answer(
        DialogCall.Kind.OPEN,
        "paths",
        Stream.concat(Stream.of(first), Stream.of(more)).map(NativeDialogs::absolute).toList());
  }

  /** The next save dialog chooses this file. */
  public NativeDialogs answerSave(Path file) {
    return answer(DialogCall.Kind.SAVE, "paths", List.of(absolute(file)));
  }

  /** The next message box is closed with this button. If it has none such, the next step fails. */
  public NativeDialogs answerMessage(String button) {
    return answer(DialogCall.Kind.MESSAGE, "button", button);
  }

  /** The dialogs that the app has opened so far. */
  public List<DialogCall> calls() {
    return calls.all();
  }

  /** The first dialog of a kind, whether it has come already or is waited for. */
  public DialogCall waitForCall(DialogCall.Kind kind) {
    return calls.await(
        "a native " + kind.name().toLowerCase(Locale.ROOT) + " dialog",
        call -> call.kind() == kind);
  }

  private NativeDialogs answer(DialogCall.Kind kind, String field, Object value) {
    String title =
        "Answer the next " + kind.name().toLowerCase(Locale.ROOT) + " dialog with " + value;
    inspector.driver().step(title, () -> inspector.call("answerNext", kind, Map.of(field, value)));
    return this;
  }

  private static String absolute(Path path) {
    return path.toAbsolutePath().toString();
  }
}
