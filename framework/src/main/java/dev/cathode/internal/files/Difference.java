package dev.cathode.internal.files;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file that is not as it was. A side is null where the file does not exist. */
public record Difference(String path, @Nullable Content before, @Nullable Content after) {
  /** A diff takes time by the square of the lines that differ. */
  private static final int LINE_LIMIT = 10_000;

  private static final int CHARACTER_LIMIT = 1_000_000;
  private static final int CONTEXT = 3;

  /** The unified diff of them all. */
  public static String diff(List<Difference> differences) {
    StringBuilder diff = new StringBuilder();
    for (Difference difference : differences) {
      diff.append(
          diff.length() < CHARACTER_LIMIT
              ? difference.diff()
              : difference.note("differ, and the diff is too long to show more"));
    }
    return diff.toString();
  }

  private String diff() {
    List<String> old = lines(before);
    List<String> now = lines(after);
    if (old == null || now == null) {
      return note("differ, and are binary or too large to show");
    }
    if (old.equals(now)) {
      if (before == null || after == null) {
        return note("differ: the file is empty");
      }
      return note(
          before.executable() == after.executable()
              ? "differ in bytes that are not UTF-8"
              : "differ in their mode");
    }
    Patch<String> patch = DiffUtils.diff(old, now);
    return String.join(
            "\n", UnifiedDiffUtils.generateUnifiedDiff(oldName(), newName(), old, patch, CONTEXT))
        + "\n";
  }

  private String note(String what) {
    return "Files " + oldName() + " and " + newName() + " " + what + "\n";
  }

  private String oldName() {
    return before == null ? "/dev/null" : "a/" + path;
  }

  private String newName() {
    return after == null ? "/dev/null" : "b/" + path;
  }

  /** A carriage return stays in its line, so that a change of line ends shows. */
  private static @Nullable List<String> lines(@Nullable Content content) {
    String text = content == null ? "" : content.text();
    if (text == null) {
      return null;
    }
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    String last = lines.remove(lines.size() - 1);
    if (!last.isEmpty()) {
      lines.add(last + "\n\\ No newline at end of file");
    }
    return lines.size() > LINE_LIMIT ? null : lines;
  }
}
