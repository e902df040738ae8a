package dev.cathode.vscode.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A {@code .code-workspace} file and the local folders that it lists. */
final class CodeWorkspace {
  private final Path file;
  private final Path parent;
  private final JsonNode content;
  private final List<Path> folders = new ArrayList<>();

  CodeWorkspace(Path file) {
    this.file = file;
    this.parent = Objects.requireNonNull(file.getParent());
    this.content = Json.readUserFile(file);
    if (!content.path("folders").isArray()) {
      throw new LaunchException(file + " has no list of \"folders\", so it is not a workspace");
    }
    for (JsonNode entry : content.path("folders")) {
      // VS Code would pass over such an entry, and the test would run without its folder.
      if (!entry.path("path").isTextual() && !entry.path("uri").isTextual()) {
        throw new LaunchException(
            file + " lists " + entry + ", which has neither a \"path\" nor a \"uri\"");
      }
      localFolder(entry).ifPresent(folder -> relist((ObjectNode) entry, folder));
    }
  }

  private Optional<Path> localFolder(JsonNode entry) {
    return Optional.ofNullable(entry.path("path").textValue())
        .or(() -> pathIn(entry.path("uri").asText()))
        // VS Code reads a file that was saved on Windows in the same way.
        .map(path -> NativeNames.resolve(parent, path.replace('\\', '/')).normalize());
  }

  /** Unlike Java, VS Code takes any character in a URI as it is, whether or not it is escaped. */
  private static Optional<String> pathIn(String uri) {
    if (!uri.startsWith("file:")) {
      return Optional.empty();
    }
    String path =
        URLDecoder.decode(uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    return Optional.of(path.replaceFirst("^file:(//(?=/))?(/(?=[A-Za-z]:))?", ""));
  }

  /** Lists the folder by a relative path, which leads to its copy when the file is copied too. */
  private void relist(ObjectNode entry, Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new LaunchException(file + " lists the folder " + folder + ", which does not exist");
    }
    folders.add(folder);
    entry.remove("uri");
    entry.put("path", folder.equals(parent) ? "." : parent.relativize(folder).toString());
  }

  /** Copies the file and its folders, and nothing else, in their layout. Gives the new file. */
  Path copyInto(Path top, FolderCopy copy) throws IOException {
    Path common = parent;
    for (Path folder : folders) {
      while (!folder.startsWith(common)) {
        common = Objects.requireNonNull(common.getParent());
      }
    }
    Path base = Objects.requireNonNullElse(common.getParent(), common);
    Map<Path, Path> targets = new LinkedHashMap<>();
    for (Path folder : folders) {
      if (folders.stream().noneMatch(outer -> folder.startsWith(outer) && !folder.equals(outer))) {
        targets.put(folder, top.resolve(base.relativize(folder)));
      }
    }
    copy.copy(targets);
    Path target = top.resolve(base.relativize(file));
    copy.write(target, content.toPrettyString());
    return target;
  }
}
