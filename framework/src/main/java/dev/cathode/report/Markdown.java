package dev.cathode.report;

import dev.cathode.internal.support.Phrases;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes GitHub's Markdown, in which the given text stays text. */
final class Markdown {
  /** An underscore inside a word is no markup, and is left for those who read the source. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]<>|&~#$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])");

  private static final Pattern TICKS = Pattern.compile("`+");

  private final Writer out;

  Markdown(Writer out) {
    this.out = out;
  }

  /** The text on one line, escaped. It must not be the first thing on its line. */
  static String text(Object value) {
    return MARKUP.matcher(value.toString().replaceAll("\\R", " ")).replaceAll("\\\\$0");
  }

  static String time(long millis) {
    return Phrases.duration(Duration.ofMillis(millis));
  }

  void heading(int level, String text) throws IOException {
    paragraph("#".repeat(level) + " " + text(text));
  }

  /** Writes what is Markdown already. */
  void paragraph(String markdown) throws IOException {
    out.write(markdown + "\n\n");
  }

  /** Writes what is Markdown already, with no blank line after it. */
  void line(String markdown) throws IOException {
    out.write(markdown + "\n");
  }

  /** A block whose fence is longer than any run of backticks in it. */
  void block(String language, String text) throws IOException {
    int longest =
        TICKS.matcher(text).results().mapToInt(run -> run.end() - run.start()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    line(fence + language);
    out.write(text);
    paragraph((text.endsWith("\n") ? "" : "\n") + fence);
  }

  /** A heading and a block, unless there is no text. */
  void section(int level, String heading, @Nullable String text) throws IOException {
    if (text != null && !text.isEmpty()) {
      heading(level, heading);
      block("text", text);
    }
  }

  /** A table of cells that are Markdown already; the first row is its head. */
  void table(List<List<String>> rows) throws IOException {
    for (int i = 0; i < rows.size(); i++) {
      line("| " + String.join(" | ", rows.get(i)) + " |");
      if (i == 0) {
        line("|---".repeat(rows.get(0).size()) + "|");
      }
    }
    line("");
  }
}
