package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.config.Setting;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Secrets;
import dev.cathode.page.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call of a tool: its arguments, and the Java statements that would repeat it. */
final class Call {
  private final ToolSession session;
  private final Instant time = Instant.now();
  private final List<String> code = new ArrayList<>();
  private final ObjectNode withheld = Json.MAPPER.createObjectNode();
  private JsonNode arguments = MissingNode.getInstance();

  Call(ToolSession session) {
    this.session = session;
  }

  void take(JsonNode given) {
    arguments = given;
  }

  JsonNode arguments() {
    return arguments;
  }

  /** Keeps an argument out of the log that is too short to be sought everywhere. */
  void withhold(String name) {
    withheld.put(name, Secrets.MARK);
  }

  JsonNode loggedArguments() {
    return withheld.isEmpty() ? arguments : arguments.<ObjectNode>deepCopy().setAll(withheld);
  }

  Instant time() {
    return time;
  }

  ToolSession session() {
    return session;
  }

  Page page() {
    return session.page();
  }

  boolean has(String name) {
    return arguments.hasNonNull(name);
  }

  String text(String name) {
    return text(name, "");
  }

  String text(String name, String otherwise) {
    return arguments.path(name).asText(otherwise);
  }

  boolean flag(String name) {
    return arguments.path(name).asBoolean();
  }

  List<String> texts(String name) {
    return Json.texts(arguments.path(name));
  }

  @Nullable Object[] values(String name) {
    return arguments.path(name).valueStream().map(Json::toPlain).toArray();
  }

  Duration timeout() {
    return has("timeout_ms")
        ? Duration.ofMillis(arguments.get("timeout_ms").asLong())
        : session.settings().get(Setting.ACTION_TIMEOUT);
  }

  /** What {@code ref} or {@code selector} names, if either is given. */
  Optional<Wanted> wanted() {
    return wanted("ref", "selector");
  }

  Optional<Wanted> wanted(String refName, String selectorName) {
    String ref = text(refName);
    String selector = text(selectorName);
    if (!ref.isBlank() && !selector.isBlank()) {
      throw new IllegalArgumentException(
          "Give either " + refName + " or " + selectorName + ", not both.");
    }
    return !ref.isBlank()
        ? Optional.of(Wanted.ref(ref))
        : selector.isBlank() ? Optional.empty() : Optional.of(Wanted.selector(selector));
  }

  Optional<Element> optionalElement() {
    return wanted().map(this::find);
  }

  Element element() {
    return optionalElement()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Name the element with ref, from a snapshot, or with selector."));
  }

  Element find(Wanted wanted) {
    return session.finder().one(wanted, timeout());
  }

  /** Notes a statement for the exported test. It counts only if the call succeeds. */
  @SuppressWarnings("AnnotateFormatMethod") // It would add a dependency for one annotation.
  void replay(String format, Object... parts) {
    code.add(format.formatted(parts) + ";");
  }

  List<String> code() {
    return code;
  }
}
