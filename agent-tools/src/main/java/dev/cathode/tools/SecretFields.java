package dev.cathode.tools;

import dev.cathode.internal.support.Credentials;
import dev.cathode.page.ElementRefs;
import dev.cathode.page.Locator;
import dev.cathode.tools.internal.log.JavaCode;
import java.util.Optional;

/** Tells the fields that are for secrets, by their type or their name. */
final class SecretFields {
  private SecretFields() {}

  /**
   * An expression for text that is entered in the field, or else wherever the focus is. A secret is
   * hidden from the log, and the exported test reads it from a variable.
   */
  static String codeFor(Call call, Optional<Element> field, String text) {
    Optional<String> name =
        field.map(Element::locator).or(() -> focused(call)).flatMap(one -> secretName(one, text));
    if (name.isEmpty() || text.isBlank()) {
      return JavaCode.literal(text);
    }
    call.session().timeline().hide(text);
    return "System.getenv(\"TEST_" + JavaCode.variable(name.get()) + "\")";
  }

  /** What the field is called, if the text in it is a secret. */
  static Optional<String> secretName(Locator field, String text) {
    String name = Candidates.wordsOf(ElementRefs.suggest(field)).strip();
    return Credentials.isOne(name, text)
        ? Optional.of(name)
        : Optional.of("password").filter(any -> isForPassword(field));
  }

  static boolean isForPassword(Locator field) {
    return "password".equalsIgnoreCase(field.getAttribute("type"));
  }

  static Optional<Locator> focused(Call call) {
    return call.session().finder().now("input:focus").stream().findFirst();
  }

  /** A script can read what a person, or an earlier command, has entered. */
  static void hideEntered(Call call) {
    call.session()
        .finder()
        .now("input[type=password]")
        .forEach(field -> call.session().timeline().hide(field.inputValue()));
  }
}
