package dev.cathode.vscode.internal.window;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a row of a list from its siblings.
 *
 * @param description a JavaScript pattern that is found in the row's description
 * @param having a selector that finds something in the row, for a row that has no label
 * @param spelling as messages give it
 */
public record RowName(
    String label, @Nullable String description, @Nullable String having, String spelling) {
  public static RowName of(String label) {
    return new RowName(label, null, null, Phrases.quote(label));
  }

  public static List<RowName> path(String... labels) {
    return Stream.of(labels).map(RowName::of).toList();
  }

  public static RowName described(String label, String description) {
    return new RowName(
        label,
        "^" + literal(description.strip().replaceAll("\\s+", " ")) + "$",
        null,
        Phrases.quote(label) + " (" + description + ")");
  }

  /** A row that shows a file's name, and as its description the folder in the workspace. */
  public static RowName ofFile(String path) {
    List<String> names = namesIn(path);
    String folder =
        names.subList(0, names.size() - 1).stream()
            .map(RowName::literal)
            .collect(Collectors.joining("([/\\\\]| • )"));
    // With several workspace folders, the description starts with the name of one.
    String description = folder.isEmpty() ? "^$" : "(^| • )" + folder + "$";
    boolean absolute = path.matches("([/\\\\]|\\w:).*");
    return new RowName(
        names.get(names.size() - 1), absolute ? null : description, null, Phrases.quote(path));
  }

  public static RowName having(String css) {
    return new RowName("", null, css, css);
  }

  /** The folders and the file in a path with slashes of either kind. */
  public static List<String> namesIn(String path) {
    List<String> names =
        Stream.of(path.split("[/\\\\]")).filter(name -> !name.matches("\\.?")).toList();
    if (names.isEmpty()) {
      throw new CathodeException(Phrases.quote(path) + " names no file or folder.");
    }
    return names;
  }

  private static String literal(String text) {
    return text.replaceAll("[\\\\^$.*+?()\\[\\]{}|/]", "\\\\$0");
  }

  @Override
  public String toString() {
    return spelling;
  }
}
