package dev.cathode.files;

import dev.cathode.internal.files.Difference;
import java.util.Locale;

/**
 * A file that is not as it was.
 *
 * @param path relative to the folder, with forward slashes
 */
public record FileChange(String path, Kind kind) {
  /** What happened to a file. One that was moved is deleted in one place and created in another. */
  public enum Kind {
    CREATED,
    CHANGED,
    DELETED
  }

  static FileChange of(Difference difference) {
    Kind kind = difference.after() == null ? Kind.DELETED : Kind.CHANGED;
    return new FileChange(difference.path(), difference.before() == null ? Kind.CREATED : kind);
  }

  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT) + " " + path;
  }
}
