package dev.cathode.vscode.internal.profile;

import dev.cathode.LaunchException;
import dev.cathode.internal.install.Folders;
import dev.cathode.internal.support.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks before the start what VS Code would tell only in a toast, when it tries to activate. */
public final class Dependencies {
  private Dependencies() {}

  /** Each dependency must be one of the extensions, or one in the editor's bundled folder. */
  public static void require(List<Manifest> extensions, Path bundled) {
    for (Manifest extension : extensions) {
      for (String dependency : extension.dependencies()) {
        if (Stream.concat(extensions.stream(), in(bundled))
            .noneMatch(other -> other.id().equalsIgnoreCase(dependency))) {
          throw new LaunchException(
              "The extension %s depends on %s, which is neither given nor bundled with the editor. Add its folder or .vsix file to the extensions."
                  .formatted(extension.id(), dependency));
        }
      }
    }
  }

  private static Stream<Manifest> in(Path folder) {
    return Folders.in(folder).stream()
        .filter(entry -> Files.isRegularFile(entry.resolve("package.json")))
        .map(entry -> new Manifest(entry, Json.readUserFile(entry.resolve("package.json"))));
  }
}
