package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the command in this JVM, with a home of its own. */
record Shell(Path home, String input) {
  private static final Set<String> WITHOUT_SETTINGS =
      Set.of("merge", "completion", "--help", "--version");

  record Run(int code, String out, String err) {
    /** The output of a run that must have succeeded. */
    String ok() {
      assertThat(code).as("%s", this).isZero();
      return out;
    }

    JsonNode json() {
      return Json.parse(out);
    }
  }

  Shell(Path home) {
    this(home, "");
  }

  Shell typing(String text) {
    return new Shell(home, text);
  }

  Run run(Object... words) {
    List<String> args = new ArrayList<>(Stream.of(words).map(String::valueOf).toList());
    if (!WITHOUT_SETTINGS.contains(args.get(0))) {
      args.add(1, "-Dcathode.tools.home=" + home);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code =
        Cathode.execute(
            Console.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err),
            args.toArray(String[]::new));
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }
}
