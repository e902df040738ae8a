package dev.cathode.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples are cut from the samples, so they are compiled and run with them. */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\R(.*?)```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#\\s]+)");
  private static final List<String> SAMPLES = new ArrayList<>();

  @BeforeAll
  static void readSamples() throws IOException {
    for (Path sample : files(Path.of("src/test/java"), ".java")) {
      SAMPLES.add(withoutLayout(Files.readString(sample)));
    }
  }

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(files(ROOT.resolve("docs"), ".md"));
    Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md")
        .map(ROOT::resolve)
        .forEach(pages::add);
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesStandInASample(Path page) throws IOException {
    Stream<String> pieces =
        found(EXAMPLE, page).flatMap(example -> Stream.of(example.split("// \\.\\.\\.")));

    assertThat(
            pieces.filter(
                piece -> SAMPLES.stream().noneMatch(s -> s.contains(withoutLayout(piece)))))
        .as("examples of %s that no sample has", page)
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    assertThat(found(LINK, page).map(page::resolveSibling).filter(Files::notExists))
        .as("links of %s that lead nowhere", page)
        .isEmpty();
  }

  private static Stream<String> found(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().map(match -> match.group(1));
  }

  private static String withoutLayout(String code) {
    return code.replaceAll("\\s+", "");
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}
