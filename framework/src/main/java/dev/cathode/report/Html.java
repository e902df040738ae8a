package dev.cathode.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.cathode.internal.support.Resources;
import java.io.StringReader;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Fills the HTML templates, which escape every value. Each page carries its style and script. */
final class Html {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          // A section's value is formatted to see if it is empty, which for these would copy it
          // all.
          .withFormatter(
              value ->
                  value instanceof TestReport || value instanceof RunReport
                      ? "report"
                      : String.valueOf(value))
          .withLoader(name -> new StringReader(resource(name + ".mustache")));
  private static final Html TEST = new Html("test");
  private static final Html RUN = new Html("run");

  private record DiffLine(String kind, String line) {}

  private record Shown(TestReport.Attached attached, List<DiffLine> lines) {}

  private final Template template;
  private final Map<String, Object> shared;

  private Html(String page) {
    template = COMPILER.compile(resource(page + ".mustache"));
    String script = resource(page + ".js");
    shared =
        Map.of(
            "style", resource("base.css") + resource(page + ".css"),
            "script", script,
            "scriptHash", sha256(script),
            "time", formatting(millis -> Markdown.time(Long.parseLong(millis))),
            "date", formatting(instant -> DATE.format(Instant.parse(instant))));
  }

  static void ofRun(RunReport report, Writer out) {
    RUN.fill(Map.of("report", report), out);
  }

  static void ofTest(TestReport report, Writer out) {
    List<TestReport.Attached> all = report.attachments();
    TEST.fill(
        Map.of(
            "report", report,
            "hasPictures", report.screenshotPath() != null || !report.filmstrip().isEmpty(),
            "images", all.stream().filter(TestReport.Attached::isImage).toList(),
            "files", all.stream().filter(file -> !file.isImage()).map(Html::shown).toList(),
            "sources",
                report.logs().stream().map(TestReport.Log::source).distinct().sorted().toList()),
        out);
  }

  private static Shown shown(TestReport.Attached attached) {
    String diff = attached.isDiff() ? Objects.toString(attached.text(), "") : "";
    return new Shown(attached, diff.lines().map(line -> new DiffLine(kindOf(line), line)).toList());
  }

  private static String kindOf(String line) {
    if (line.startsWith("+++ ") || line.startsWith("--- ") || line.startsWith("@@")) {
      return "place";
    }
    return line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "same";
  }

  private void fill(Map<String, Object> values, Writer out) {
    template.execute(values, shared, out);
  }

  private static Mustache.Lambda formatting(UnaryOperator<String> format) {
    return (fragment, out) -> out.write(format.apply(fragment.execute()));
  }

  /** A browser hashes a script with its line ends made uniform. */
  private static String resource(String name) {
    return Resources.text(Html.class, name).replace("\r\n", "\n");
  }

  private static String sha256(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(hash);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
