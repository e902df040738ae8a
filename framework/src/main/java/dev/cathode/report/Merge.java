package dev.cathode.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Shard;
import dev.cathode.internal.output.OwnedFolder;
import dev.cathode.internal.output.RunId;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins the reports of shards. Everything is checked before anything is written. */
final class Merge {
  private static final int SEARCH_DEPTH = 6;

  private record Part(Path root, RunInfo info, List<StoredTest> tests) {}

  private Merge() {}

  static RunReport of(List<Path> folders, Path into) throws IOException {
    Path target = Files.exists(into) ? into.toRealPath() : into.toAbsolutePath().normalize();
    Set<Path> roots = rootsIn(folders, target);
    List<Part> parts = new ArrayList<>();
    for (Path root : roots) {
      RunInfo info = RunInfo.in(root);
      parts.add(new Part(root, info, StoredTest.allIn(root, info.run())));
    }
    RunInfo first = parts.get(0).info;
    if (roots.equals(Set.of(target))) {
      return new Reports(OwnedFolder.open(target, new RunId(first.run(), true)), first).finish();
    } else if (roots.contains(target)) {
      throw new CathodeException(
          into + " is one of the folders to merge. Merge into a new folder.");
    }
    requireNoOverlap(parts);
    List<Shard> present = shardsOf(parts);
    // A shard that was killed has no report of its run, and may lack tests.
    List<Shard> killed =
        shardsOf(
            parts.stream()
                .filter(part -> !Files.exists(part.root.resolve(TestFolder.JSON)))
                .toList());
    int count = present.isEmpty() ? 0 : present.get(0).count();

    OwnedFolder merged = OwnedFolder.open(target, new RunId("merge-" + UUID.randomUUID(), true));
    Map<String, String> settings = new TreeMap<>(first.settings());
    settings.remove(Setting.SHARD.key());
    Reports reports =
        new Reports(
                merged,
                new RunInfo(
                    TestReport.FORMAT_VERSION, merged.run(), null, first.environment(), settings))
            .described();
    for (Part part : parts) {
      for (StoredTest test : part.tests) {
        copy(part.root.resolve(test.attempt().folder()), merged);
      }
    }
    return reports.finish(
        present.stream().map(Shard::toString).toList(),
        IntStream.rangeClosed(1, count)
            .mapToObj(index -> new Shard(index, count))
            .filter(shard -> !present.contains(shard) || killed.contains(shard))
            .map(Shard::toString)
            .toList());
  }

  /** An earlier merge that lies among the shards is not one of them. */
  private static Set<Path> rootsIn(List<Path> folders, Path target) throws IOException {
    Set<Path> roots = new TreeSet<>();
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new CathodeException("There is no folder " + folder + " to merge.");
      }
      Path real = folder.toRealPath();
      try (Stream<Path> files = Files.walk(real, SEARCH_DEPTH)) {
        files
            .filter(file -> file.endsWith(RunInfo.FILE))
            .map(file -> Objects.requireNonNull(file.getParent()))
            .filter(root -> root.equals(real) || !root.equals(target))
            .forEach(roots::add);
      }
    }
    if (roots.isEmpty()) {
      throw new CathodeException(
          "Found no reports in %s. A run's folder, such as target/cathode, has a %s."
              .formatted(folders, RunInfo.FILE));
    }
    return roots;
  }

  private static void requireNoOverlap(List<Part> parts) {
    Map<String, Path> owners = new HashMap<>();
    for (Part part : parts) {
      for (StoredTest stored : part.tests) {
        Path other = owners.putIfAbsent(stored.test().id(), part.root);
        if (other != null && !other.equals(part.root)) {
          throw new CathodeException(
              "%s: %s ran in both %s and %s. Merge each shard once, and give all the same cathode.shard.durations."
                  .formatted(stored.test().suite(), stored.test().name(), other, part.root));
        }
      }
    }
  }

  private static List<Shard> shardsOf(List<Part> parts) {
    List<Shard> shards =
        parts.stream()
            .map(part -> part.info.shard())
            .filter(Objects::nonNull)
            .map(Shard::parse)
            .distinct()
            .sorted(Comparator.comparingInt(Shard::index))
            .toList();
    if (shards.stream().map(Shard::count).distinct().count() > 1) {
      throw new CathodeException("The shards " + shards + " are not parts of one split.");
    }
    return shards;
  }

  private static void copy(Path from, OwnedFolder merged) throws IOException {
    Path path =
        merged.newFolder(
            from.getName(from.getNameCount() - 2).toString(), from.getFileName().toString());
    TestFolder to = new TestFolder(path, merged);
    try (Stream<Path> files = Files.list(from)) {
      for (Path file :
          files.filter(f -> Files.isRegularFile(f, LinkOption.NOFOLLOW_LINKS)).toList()) {
        Files.copy(file, to.file(file.getFileName().toString()));
      }
    }
    ObjectNode report = (ObjectNode) Json.MAPPER.readTree(from.resolve(TestFolder.JSON).toFile());
    report.put("run", merged.run());
    report.put("transcriptPath", path.resolve(TestFolder.MARKDOWN).toString());
    if (report.hasNonNull("screenshotPath")) {
      report.put("screenshotPath", path.resolve(TestFolder.SCREENSHOT).toString());
    }
    to.writeJson(TestFolder.JSON, report);
  }
}
