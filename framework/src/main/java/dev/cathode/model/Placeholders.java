package dev.cathode.model;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values in a request that differ from run to run: temporary folders and ids. Each is named by
 * its kind and its place in the request, such as {@code {{tmp1}}}, so that the name means the same
 * thing in the next run.
 */
final class Placeholders {
  private static final String TEMP_ROOT =
      "(?:%s|(?:/private)?/var/folders/[^/\\s]+/[^/\\s]+/T|(?:/private)?/tmp)"
          .formatted(
              "(?i:"
                  + Pattern.quote(Path.of(System.getProperty("java.io.tmpdir")).toString())
                  + ")");

  /**
   * The first folder below the root is random, and so are those after it that are or hold a number.
   */
  private static final String TEMP_FOLDER =
      "(?<![\\w.])"
          + TEMP_ROOT
          + "[/\\\\][\\w-]++(?:\\.[\\w-]++)*+(?:[/\\\\](?:\\d++(?![\\w-])|[a-zA-Z_-]*+\\d{4}[\\w-]*+)(?!\\.\\w))*+";

  private static final String ID =
      "(?<!\\p{Alnum})(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\p{XDigit}{16,}+)(?!\\p{Alnum})";
  private static final Pattern VALUE = Pattern.compile("(" + TEMP_FOLDER + ")|" + ID);
  private static final Pattern NAME = Pattern.compile("\\{\\{(?:tmp|id)\\d+}}");

  /** Agents tell the model the date and time. */
  private static final Pattern MOMENT =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d:\\d\\d[\\d:.]*(?:Z|[+-]\\d\\d:?\\d\\d)?)?"
              + "|\\b\\d\\d?/\\d\\d?/\\d{4}|\\b\\d\\d?:\\d\\d:\\d\\d(?:\\h[AP]M)?"
              + "|\\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?"
              + "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \\d\\d?,? \\d{4}");

  private final Map<String, String> nameByValue = new HashMap<>();
  private final Map<String, String> valueByName = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  Placeholders(ModelRequest request) {
    for (Message message : request.messages()) {
      learn(message.text());
      message.results().forEach(result -> learn(result.text()));
    }
  }

  private void learn(String text) {
    VALUE
        .matcher(text)
        .results()
        .filter(found -> !nameByValue.containsKey(found.group()))
        .forEachOrdered(
            found -> {
              String kind = found.group(1) != null ? "tmp" : "id";
              String name = "{{" + kind + counts.merge(kind, 1, Integer::sum) + "}}";
              nameByValue.put(found.group(), name);
              valueByName.put(name, found.group());
            });
  }

  /** The text with names in place of this request's values. */
  String mask(String text) {
    return replace(VALUE, nameByValue, text);
  }

  /** The text with this request's values in place of names. */
  String fill(String text) {
    return replace(NAME, valueByName, text);
  }

  /** What is left of a masked prompt when all that may differ between two runs is taken out. */
  static String essence(String masked) {
    String timeless = MOMENT.matcher(masked).replaceAll("{{time}}");
    return NAME.matcher(timeless).replaceAll("{{value}}").replaceAll("\\s+", " ").strip();
  }

  private static String replace(Pattern pattern, Map<String, String> with, String text) {
    return pattern
        .matcher(text)
        .replaceAll(m -> Matcher.quoteReplacement(with.getOrDefault(m.group(), m.group())));
  }
}
