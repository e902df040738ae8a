package dev.cathode.internal.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.timeline.Timeline;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SupervisedTest {
  private static List<String> outputOf(String script, List<String> arguments) {
    List<String> line =
        Stream.concat(Stream.of("sh", "-c", script, "sh"), arguments.stream()).toList();
    List<String> printed = new ArrayList<>();
    try (Supervised program =
        Supervised.start(new Command("It", line, System.getenv(), null), "it", new Timeline())) {
      assertThat(program.output().awaitExit(Duration.ofMinutes(1))).isTrue();
      program.output().onLine(printed::add);
      return List.copyOf(printed);
    }
  }

  @Provide
  Arbitrary<List<String>> arguments() {
    return Arbitraries.strings()
        .withChars(" \t\n'\"`$\\*?;&|<>(){}~#%=-a")
        .ofMaxLength(12)
        .list()
        .ofMinSize(1)
        .ofMaxSize(20);
  }

  @Property(tries = 10, seed = "9")
  void argumentsPassTheShellUntouched(@ForAll("arguments") List<String> arguments) {
    String printed = String.join("", outputOf("printf '%s\\0' \"$@\" | od -An -v -tx1", arguments));

    assertThat(
            new String(HexFormat.of().parseHex(printed.replace(" ", "")), StandardCharsets.UTF_8))
        .isEqualTo(arguments.stream().collect(Collectors.joining("\0", "", "\0")));
  }

  @Example
  void quotesAndTheBackslashesBeforeThemAreEscapedForWindows() {
    Command command = new Command("It", List.of("--x={\"a\":1}", "C:\\a\\\"b\\"), Map.of(), null);

    assertThat(command.argumentsForWindows())
        .containsExactly("--x={\\\"a\\\":1}", "C:\\a\\\\\\\"b\\");
  }

  @Example
  void aLineWithNoEndIsCutWithAMark() {
    assertThat(outputOf("printf 'a%01000000dz' 0", List.of()))
        .singleElement()
        .satisfies(
            line ->
                assertThat(line)
                    .startsWith("a0")
                    .contains("…")
                    .endsWith("0z")
                    .hasSizeLessThan(17_000));
  }

  @Example
  void aMissingWorkingFolderIsNamed() {
    Command command = new Command("It", List.of("true"), System.getenv(), Path.of("absent"));

    assertThatThrownBy(() -> Supervised.start(command, "it", new Timeline()))
        .hasMessageContaining("absent: there is no such folder");
  }
}
