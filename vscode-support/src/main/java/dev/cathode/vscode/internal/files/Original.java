package dev.cathode.vscode.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** What one path of a copy is made from. */
sealed interface Original {
  void createAt(Path target) throws IOException;

  /** A folder. It is writable whatever the original's mode, so that it can be cleared away. */
  record Folder() implements Original {
    @Override
    public void createAt(Path target) throws IOException {
      Files.createDirectories(target);
    }
  }

  /** A file, with its mode and its time, by which build tools tell what is up to date. */
  record File(Path source) implements Original {
    @Override
    public void createAt(Path target) throws IOException {
      Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  /** A link to another place in the copy. */
  record Link(Path relative) implements Original {
    @Override
    public void createAt(Path target) throws IOException {
      Files.createSymbolicLink(target, relative);
    }
  }

  /** A file that Cathode writes. */
  record Text(String content) implements Original {
    @Override
    public void createAt(Path target) throws IOException {
      Files.createDirectories(target.getParent());
      Files.writeString(target, content);
    }
  }
}
