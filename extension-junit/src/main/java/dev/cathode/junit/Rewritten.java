package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Secrets;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Changes the texts of a failure. A message cannot be set, so the failure is copied by
 * serialization, which keeps its class, stack, causes and expected and actual values.
 */
final class Rewritten {
  /** The build prints the message, and GitHub Actions would obey such a line of an app's text. */
  private static final Pattern WORKFLOW_COMMAND = Pattern.compile("(?m)^(\\h*)::");

  private Rewritten() {}

  /** A copy with no secrets, and with the pointer after its message. */
  static Throwable copyOf(Throwable thrown, Secrets secrets, String pointer) {
    Throwable copy;
    try {
      copy = copy(thrown, secrets, pointer);
    } catch (IOException | ClassNotFoundException | RuntimeException notSerializable) {
      copy = standIn(thrown, secrets);
    }
    if (!ExceptionUtils.getStackTrace(copy).contains(pointer.strip())) {
      // It has no message, or builds its own.
      Throwable note = new CathodeException(pointer.strip());
      note.setStackTrace(new StackTraceElement[0]);
      copy.addSuppressed(note);
    }
    return copy;
  }

  private static Throwable standIn(Throwable thrown, Secrets secrets) {
    String trace = ExceptionUtils.getStackTrace(thrown);
    if (secrets.hideIn(trace).equals(trace)) {
      return thrown;
    }
    String message = secrets.hideIn(thrown.toString());
    Throwable standIn =
        thrown instanceof AssertionError
            ? new AssertionError(message)
            : new CathodeException(message);
    standIn.setStackTrace(thrown.getStackTrace());
    return standIn;
  }

  @SuppressWarnings("BanSerializableRead") // It reads only what it has just written.
  private static Throwable copy(Throwable thrown, Secrets secrets, String pointer)
      throws IOException, ClassNotFoundException {
    Map<String, Class<?>> classes = new HashMap<>();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out =
        new Rewriting(bytes, classes, text -> rewrite(text, thrown, secrets, pointer))) {
      out.writeObject(thrown);
    }
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
          @Override
          protected Class<?> resolveClass(ObjectStreamClass type) {
            return Objects.requireNonNull(classes.get(type.getName()));
          }
        }) {
      return (Throwable) in.readObject();
    }
  }

  private static String rewrite(String text, Throwable thrown, Secrets secrets, String pointer) {
    if (!text.equals(thrown.getMessage())) {
      return secrets.hideIn(text);
    }
    return text.endsWith(pointer) && !pointer.isEmpty()
        ? text
        : WORKFLOW_COMMAND.matcher(secrets.hideIn(text)).replaceAll("$1\\\\::").stripTrailing()
            + pointer;
  }

  private static final class Rewriting extends ObjectOutputStream {
    private final Map<String, Class<?>> classes;
    private final UnaryOperator<String> rewrite;

    Rewriting(OutputStream out, Map<String, Class<?>> classes, UnaryOperator<String> rewrite)
        throws IOException {
      super(out);
      this.classes = classes;
      this.rewrite = rewrite;
      enableReplaceObject(true);
    }

    @Override
    protected void annotateClass(Class<?> type) {
      classes.put(type.getName(), type);
    }

    /** An expected list may hold items that cannot be serialized; their text stands for them. */
    @Override
    protected Object replaceObject(Object value) {
      return value instanceof String || !(value instanceof Serializable)
          ? rewrite.apply(value.toString())
          : value;
    }
  }
}
