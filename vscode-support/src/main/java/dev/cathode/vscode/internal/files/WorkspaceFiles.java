package dev.cathode.vscode.internal.files;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.internal.files.Baseline;
import dev.cathode.internal.process.NativeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A folder or {@code .code-workspace} file, ready to be opened. */
public final class WorkspaceFiles {
  private final Path opened;
  private final boolean multiRoot;
  private final @Nullable Snapshot snapshot;
  private final Baseline baseline;

  private WorkspaceFiles(Path opened, @Nullable Snapshot snapshot) {
    this.opened = opened;
    this.multiRoot = !Files.isDirectory(opened);
    this.snapshot = snapshot;
    this.baseline = new Baseline(root(), snapshot == null ? null : snapshot::asMade);
  }

  /** The user's own files, which a restore leaves alone. */
  public static WorkspaceFiles inPlace(Path workspace) {
    workspaceFile(workspace);
    return new WorkspaceFiles(workspace, null);
  }

  /** A copy under {@code top}, with the original's name; of an empty folder if there is none. */
  public static WorkspaceFiles copyOf(
      @Nullable Path workspace, Path top, Consumer<String> warnings) {
    FolderCopy copy = new FolderCopy(warnings);
    try {
      Path opened = workspace == null ? emptyFolder(top, copy) : copyInto(top, workspace, copy);
      return new WorkspaceFiles(opened, new Snapshot(top, copy));
    } catch (IOException e) {
      throw new LaunchException(
          "Cannot copy the workspace "
              + workspace
              + ": "
              + e
              + ". A workspace can also be opened in place.",
          e);
    }
  }

  private static Path emptyFolder(Path top, FolderCopy copy) throws IOException {
    Path folder = top.resolve("workspace");
    copy.add(folder, new Original.Folder());
    return folder;
  }

  private static Path copyInto(Path top, Path workspace, FolderCopy copy) throws IOException {
    Optional<CodeWorkspace> file = workspaceFile(workspace);
    if (file.isPresent()) {
      return file.get().copyInto(top, copy);
    }
    Path target = top.resolve(Objects.requireNonNullElse(workspace.getFileName(), Path.of("root")));
    copy.copy(Map.of(workspace, target));
    return target;
  }

  private static Optional<CodeWorkspace> workspaceFile(Path workspace) {
    NativeNames.spell(workspace);
    if (Files.isDirectory(workspace)) {
      return Optional.empty();
    }
    if (!Files.exists(workspace)) {
      throw new LaunchException(
          "The workspace "
              + workspace
              + " does not exist. Relative paths start at "
              + NativeText.workingFolder()
              + ".");
    }
    if (!workspace.toString().endsWith(".code-workspace")) {
      throw new LaunchException(
          "The workspace "
              + workspace
              + " is neither a folder nor a .code-workspace file. Name its folder, and open the file with openFile.");
    }
    return Optional.of(new CodeWorkspace(workspace));
  }

  /** The folder or file to hand to the editor. */
  public Path opened() {
    return opened;
  }

  public boolean isMultiRoot() {
    return multiRoot;
  }

  public Path root() {
    return multiRoot ? Objects.requireNonNull(opened.getParent()) : opened;
  }

  /** The state from which a test's changes are counted. */
  public Baseline baseline() {
    return baseline;
  }

  /** Undoes every change to a copy, and gives the files that were written again. */
  public List<Path> restore() {
    baseline.rewind();
    try {
      return snapshot == null ? List.of() : snapshot.restore();
    } catch (IOException e) {
      throw new CathodeException("Cannot restore the workspace " + opened + ": " + e, e);
    }
  }
}
