package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** The job summary and the annotations of GitHub Actions, given the job's variables. */
record GitHub(Map<String, String> environment) {

  /** The workflow command for a failed or flaky test. */
  Optional<String> annotation(TestResult result) {
    boolean failed = result.status() == Status.FAILED;
    if (!"true".equals(environment.get("GITHUB_ACTIONS"))
        || (!failed && result.status() != Status.FLAKY)) {
      return Optional.empty();
    }
    Source source = result.telling().source();
    String title = (failed ? "" : "Flaky: ") + result.test().suite() + ": " + result.test().name();
    return Optional.of(
        (failed ? "::error " : "::warning ")
            + (source == null
                ? ""
                : "file=" + property(inRepository(source)) + ",line=" + source.line() + ",")
            + "title="
            + property(title)
            + "::"
            + data(
                (result.trials() == null ? "" : result.trials() + "\n")
                    + Objects.toString(result.error(), "")));
  }

  private String inRepository(Source source) {
    Path workspace = Path.of(environment.getOrDefault("GITHUB_WORKSPACE", "")).toAbsolutePath();
    Path file = Path.of(source.file()).toAbsolutePath();
    return file.startsWith(workspace)
        ? workspace.relativize(file).toString().replace(File.separatorChar, '/')
        : source.file();
  }

  static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }

  /** Each JVM of a run replaces what the one before it wrote; the rest of the file stays. */
  boolean summarize(RunReport report, Path root) throws IOException {
    String name = environment.getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (name.isBlank()) {
      return false;
    }
    Path file = Path.of(name);
    String mark =
        "\n<!-- cathode " + UUID.nameUUIDFromBytes(root.toString().getBytes(UTF_8)) + " -->\n\n";
    String old = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    int start = old.indexOf(mark);
    StringWriter text = new StringWriter();
    text.append(start < 0 ? old : old.substring(0, start)).append(mark);
    RunMarkdown.writeSummary(report, text);
    text.append(mark).append(start < 0 ? "" : old.substring(old.lastIndexOf(mark) + mark.length()));
    Files.write(file, text.toString().getBytes(UTF_8));
    return true;
  }
}
