package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Phrases;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the texts of an annotation. Other uses of the syntax, as by VS Code, are left alone. */
final class Placeholders {
  private static final Pattern OURS = Pattern.compile("\\$\\{(model|env)\\.([^}]*)}");

  private final Supplier<String> modelUrl;
  private final Function<String, @Nullable String> environment;

  Placeholders(Supplier<String> modelUrl, Function<String, @Nullable String> environment) {
    this.modelUrl = modelUrl;
    this.environment = environment;
  }

  String fill(String text) {
    return OURS.matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(valueOf(found.group(1), found.group(2))));
  }

  String[] fill(String[] texts) {
    return Stream.of(texts).map(this::fill).toArray(String[]::new);
  }

  Path path(String text) {
    try {
      return Path.of(fill(text));
    } catch (InvalidPathException e) {
      throw new LaunchException(
          "%s cannot be a path: %s. The JVM encodes file names as %s."
              .formatted(
                  Phrases.quote(text), e.getReason(), System.getProperty("sun.jnu.encoding")),
          e);
    }
  }

  /** The variables that are written as {@code NAME=value}. */
  Map<String, String> variables(String[] assignments) {
    Map<String, String> variables = new LinkedHashMap<>();
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank()) {
        throw new CathodeException(
            "Write each entry of env as \"NAME=value\", not as " + Phrases.quote(assignment) + ".");
      }
      variables.put(parts[0].strip(), fill(parts[1]));
    }
    return variables;
  }

  private String valueOf(String source, String name) {
    if (source.equals("model")) {
      if (!name.equals("url")) {
        throw new CathodeException("There is no ${model." + name + "}. Did you mean ${model.url}?");
      }
      return modelUrl.get();
    }
    String value = environment.apply(name);
    if (value == null) {
      throw new LaunchException(
          "The test's annotation uses ${env.%s}, but the environment variable %s is not set."
              .formatted(name, name));
    }
    return value;
  }
}
