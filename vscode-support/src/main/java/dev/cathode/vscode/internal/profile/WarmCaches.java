package dev.cathode.vscode.internal.profile;

import dev.cathode.LaunchException;
import dev.cathode.internal.install.Cache;
import dev.cathode.vscode.internal.install.Editor;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What an editor derives from its own files on its first start: compiled code, and the list of its
 * bundled extensions. Later profiles start with a copy. None of it is state, since the editor
 * checks each piece against its source; and a launch works without it, so a failure here is only
 * logged.
 */
public final class WarmCaches {
  /**
   * Without source positions in the compiled code, the first stack trace parses the whole workbench
   * again.
   */
  public static final String V8_FLAGS = "--js-flags=--no-enable-lazy-source-positions";

  private static final Logger LOG = LoggerFactory.getLogger(WarmCaches.class);
  private static final String SHELF = "warm-v1";
  private static final int KEPT = 6;

  /** Only the workbench's compiled code is this large, and an editor that quits early has none. */
  private static final long WORKBENCH_BYTES = 1 << 20;

  private static final List<String> COMPILED =
      List.of("CachedData", ProfileTemplate.BROWSER + "/Code Cache/js");
  private static final String BUNDLED =
      "CachedProfilesData/__default__profile__/extensions.builtin.cache";

  /** Chromium uses compiled code only with the very response that it was compiled from. */
  private static final String RESPONSES = ProfileTemplate.BROWSER + "/Cache/Cache_Data";

  private static final Pattern OWN_ADDRESS =
      Pattern.compile("/http://cathode\\.localhost/[\\w-]+/static/out/");

  private final Cache cache;
  private final Path entry;
  private final Path userData;

  /** The caches of this editor, shown by this Electron. */
  public WarmCaches(Cache cache, Editor editor, Path electron, Profile profile) {
    String identity =
        String.join(
            "\n",
            editor.appRoot().toString(),
            editor.product().commit(),
            electron.toString(),
            V8_FLAGS,
            Long.toString(editor.appRoot().resolve("product.json").toFile().lastModified()),
            Long.toString(editor.appRoot().resolve("extensions").toFile().lastModified()));
    this.cache = cache;
    this.entry =
        cache
            .shelf(SHELF)
            .resolve(UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8)).toString());
    this.userData = profile.userData();
  }

  /** Puts them into the profile, if an earlier editor has left them. */
  public void load() {
    try {
      copy(filesIn(entry), entry, userData);
    } catch (IOException | UncheckedIOException e) {
      LOG.info("The editor starts without the caches in {}: {}", entry, e.toString());
    }
  }

  /** Takes them from the profile of an editor that has quit, unless they are there already. */
  public void save() {
    try {
      if (!Files.isDirectory(entry)) {
        store();
      }
    } catch (IOException | UncheckedIOException | LaunchException e) {
      LOG.info("The editor's caches are not kept for its next start: {}", e.toString());
    }
  }

  private void store() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : COMPILED) {
      files.addAll(filesIn(userData.resolve(folder)));
    }
    if (files.stream().noneMatch(file -> file.toFile().length() > WORKBENCH_BYTES)) {
      return;
    }
    files.addAll(filesIn(userData.resolve(BUNDLED)));
    files.addAll(filesIn(userData.resolve(Profile.SERVER_CODE)));
    for (Path response : filesIn(userData.resolve(RESPONSES))) {
      if (isOwn(response)) {
        files.add(response);
      }
    }
    cache.ensure(entry, scratch -> copy(files, userData, scratch.resolve("caches")));
    cache.entries(SHELF).stream()
        .sorted(Comparator.comparing((Path kept) -> kept.toFile().lastModified()).reversed())
        .skip(KEPT)
        .forEach(cache::remove);
  }

  /** A cached response begins with its address. What a test has fetched must stay behind. */
  private static boolean isOwn(Path response) throws IOException {
    try (InputStream in = Files.newInputStream(response)) {
      return OWN_ADDRESS
          .matcher(new String(in.readNBytes(256), StandardCharsets.ISO_8859_1))
          .find();
    }
  }

  private static List<Path> filesIn(Path path) throws IOException {
    try (Stream<Path> all = Files.exists(path) ? Files.walk(path) : Stream.empty()) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private static Path copy(List<Path> files, Path from, Path to) throws IOException {
    for (Path file : files) {
      Path target = to.resolve(from.relativize(file));
      Files.createDirectories(target.getParent());
      Files.copy(file, target, StandardCopyOption.COPY_ATTRIBUTES);
    }
    return to;
  }
}
