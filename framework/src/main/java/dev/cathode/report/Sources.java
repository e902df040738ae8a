package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the test's code in the module's folder. */
final class Sources {
  private static final List<String> ROOTS =
      List.of("src/test/java", "src/test/kotlin", "src/test/groovy", "src/it/java");

  private record Found(String file, List<String> lines) {}

  private final Map<String, Optional<Found>> byClass = new HashMap<>();
  private final CleanText clean;

  Sources(CleanText clean) {
    this.clean = clean;
  }

  Source of(StackTraceElement frame) {
    int line = frame.getLineNumber();
    return find(frame)
        .filter(found -> line >= 1 && line <= found.lines.size())
        .map(found -> new Source(found.file, line, clean.of(found.lines.get(line - 1).strip())))
        .orElseGet(() -> new Source(String.valueOf(frame.getFileName()), line, ""));
  }

  /** The innermost line of test code through which the failure passed. */
  @Nullable Source of(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .filter(frame -> find(frame).isPresent())
        .findFirst()
        .map(this::of)
        .orElse(null);
  }

  private Optional<Found> find(StackTraceElement frame) {
    return byClass.computeIfAbsent(
        frame.getClassName(),
        name -> {
          String folder = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
          return ROOTS.stream()
              .map(root -> root + "/" + folder + frame.getFileName())
              .filter(file -> new File(file).isFile())
              .findFirst()
              .flatMap(Sources::read);
        });
  }

  private static Optional<Found> read(String file) {
    try {
      String text = new String(Files.readAllBytes(Path.of(file)), UTF_8);
      return Optional.of(new Found(file, text.lines().toList()));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
