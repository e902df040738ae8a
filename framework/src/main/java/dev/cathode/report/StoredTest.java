package dev.cathode.report;

import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A finished test that is found in a run's folder. */
record StoredTest(TestName test, Attempt attempt) {
  private static final int LONGEST_ERROR = 1_000;

  /** The part of a test's JSON that a run needs; the steps are skipped as they stream by. */
  private record Head(
      String run,
      TestName test,
      Status status,
      String startedAt,
      long elapsedMs,
      @Nullable String app,
      @Nullable Trial trial,
      @Nullable String error,
      @Nullable Failure failure) {}

  /** The tests of one run. Whatever else is in the folder is left alone. */
  static List<StoredTest> allIn(Path root, String run) throws IOException {
    try (Stream<Path> files = Files.walk(root, 3)) {
      return files
          .map(root::relativize)
          .filter(file -> file.getNameCount() == 3 && file.endsWith(TestFolder.JSON))
          .sorted()
          .flatMap(file -> read(root, file, run).stream())
          .toList();
    }
  }

  private static Optional<StoredTest> read(Path root, Path file, String run) {
    try {
      Head head = Json.MAPPER.readValue(root.resolve(file).toFile(), Head.class);
      return Optional.ofNullable(head)
          .filter(found -> run.equals(found.run))
          .map(found -> of(found, file.getName(0) + "/" + file.getName(1)));
    } catch (IOException e) {
      LoggerFactory.getLogger(StoredTest.class)
          .warn("{} is left out: {}", root.resolve(file), e.toString());
      return Optional.empty();
    }
  }

  private static StoredTest of(Head head, String folder) {
    Failure failure = head.failure;
    return new StoredTest(
        head.test,
        new Attempt(
            folder,
            head.status,
            head.startedAt,
            head.elapsedMs,
            head.app,
            head.trial,
            failure == null ? null : failure.category(),
            head.error == null ? null : Phrases.cut(head.error, LONGEST_ERROR),
            failure == null ? null : failure.source()));
  }
}
