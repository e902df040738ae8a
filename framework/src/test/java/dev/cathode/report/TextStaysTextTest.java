package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Secrets;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * Whatever a name, a page or a model says, each format has the shape that it has for plain words.
 */
class TextStaysTextTest {
  private static final Parser MARKDOWN =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();
  private static final CleanText CLEAN = new CleanText(new Secrets(List.of()));
  private static final Path FOLDER = Path.of("target/text-stays-text");

  @Provide
  Arbitrary<String> awkward() {
    return Arbitraries.of(
            "<script>",
            "</pre>",
            "<!--",
            "\"",
            "'",
            "&amp;",
            "`",
            "```",
            "~~~",
            "|",
            "\\",
            "\n",
            "\r\n",
            "\r",
            "# ",
            "- ",
            "*",
            "_",
            "[a](b)",
            "![",
            "===",
            "::error::",
            "%0A",
            ",",
            "{{x}}",
            "\ud83d",
            "\ude00",
            "\0",
            "\u2028",
            "\033[31m",
            "物流",
            "a",
            "    ")
        .list()
        .ofMinSize(1)
        .ofMaxSize(8)
        .map(parts -> String.join("", parts))
        .filter(text -> !CLEAN.of(text).isBlank());
  }

  /** The files of a run with one test, by their path in it. */
  private static Function<String, String> reportWith(String text) {
    Reports run = Runs.open(FOLDER);
    Timeline timeline = new Timeline();
    Runs.everywhere(
        text, run.record(new TestName("id", text, text, "group"), "s", "t", timeline), timeline);
    run.finish();
    return file -> {
      try {
        return Files.readString(FOLDER.resolve(file));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private static Stream<Node> nodes(Node node) {
    return Stream.concat(
        Stream.of(node),
        Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
            .flatMap(TextStaysTextTest::nodes));
  }

  private static List<String> shapes(Function<String, String> files) {
    List<String> shapes = new ArrayList<>();
    for (String folder : List.of("", "s/t/")) {
      nodes(MARKDOWN.parse(files.apply(folder + "report.md")))
          .filter(node -> !(node instanceof Text))
          .forEach(node -> shapes.add(node.getClass().getSimpleName()));
      shapes.add(files.apply(folder + "report.html").replaceAll("[^<>\"]", ""));
    }
    return shapes;
  }

  private final List<String> plain = shapes(reportWith("plain"));

  @Property(seed = "1", tries = 60)
  void inMarkdownHtmlAndJson(@ForAll("awkward") String text) {
    Function<String, String> files = reportWith(text);

    assertThat(shapes(files)).isEqualTo(plain);
    assertThat(Json.parse(files.apply("s/t/report.json")).at("/turns/0/answer").asText())
        .isEqualTo(CLEAN.of(text));
  }

  @Property(seed = "2", tries = 500)
  void inATableCell(@ForAll("awkward") String awkward) throws IOException {
    String text = "(" + CLEAN.of(awkward) + ")";
    StringWriter out = new StringWriter();
    new Markdown(out).table(List.of(List.of(Markdown.text(text))));

    assertThat(nodes(MARKDOWN.parse(out.toString())).filter(Text.class::isInstance))
        .map(node -> ((Text) node).getLiteral())
        .containsExactly(text.replaceAll("\\R", " "));
  }

  @Property(seed = "3", tries = 500)
  void inAWorkflowCommand(@ForAll("awkward") String text) {
    assertThat(GitHub.property(text)).doesNotContain("\n", "\r", ":", ",");
    assertThat(GitHub.data(text)).doesNotContain("\n", "\r");
    assertThat(URLDecoder.decode(GitHub.property(text), UTF_8)).isEqualTo(text);
  }

  @Property(seed = "4", tries = 30)
  void aSecretIsInNoFile(@ForAll("awkward") String around) throws IOException {
    String secret = "s3cr3t" + CLEAN.of(around) + "v4lu3";
    Reports run = Runs.open(FOLDER);
    Timeline timeline = new Timeline();
    timeline.hide(secret);
    String text = around + secret + " " + Json.write(secret) + " " + secret + around;
    Runs.everywhere(
        text, run.record(new TestName("id", text, text, "group"), "s", "t", timeline), timeline);
    run.finish();

    try (Stream<Path> files = Files.walk(FOLDER)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(file + Files.readString(file)).doesNotContain("s3cr3t", "v4lu3");
      }
    }
  }
}
