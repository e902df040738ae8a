package dev.cathode.vscode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Cache;
import dev.cathode.internal.install.Download;
import dev.cathode.internal.install.Machine;
import dev.cathode.internal.support.WebAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The desktop builds of VS Code for this machine: those in the cache, and those to download. */
final class DesktopBuilds {
  private static final String SHELF = "vscode";
  private static final int INSIDERS_KEPT = 3;
  private static final Duration CHECK_AFTER = Duration.ofDays(1);
  private static final Duration RETRY_AFTER = Duration.ofMinutes(15);

  private final Machine machine;
  private final Cache cache;
  private final UpdateService service;

  DesktopBuilds(Settings settings, Machine machine) {
    this.machine = machine;
    this.cache = new Cache(settings, machine);
    this.service = new UpdateService(settings, machine);
  }

  Optional<Editor> cached(Wanted wanted) {
    return entries(wanted).stream().findFirst().map(DesktopBuilds::editorIn);
  }

  Editor download(Wanted wanted) {
    try {
      return editorIn(install(wanted));
    } catch (LaunchException e) {
      throw unavailable(wanted, e);
    }
  }

  /** Asks the service at most once a day, and makes do with the cache when it cannot be reached. */
  Editor newest(Wanted channel) {
    Path note =
        cache.shelf(SHELF).resolve("." + channel.quality() + "-" + machine.target() + ".json");
    LastCheck check =
        LastCheck.stillValidIn(note)
            .filter(last -> Files.isDirectory(note.resolveSibling(last.entry())))
            .orElseGet(() -> check(channel).saveIn(note));
    Editor editor = editorIn(note.resolveSibling(check.entry()));
    if (!check.problem().isEmpty()) {
      machine
          .console()
          .accept("Using %s, the newest in the cache. %s".formatted(editor, check.problem()));
    }
    return editor;
  }

  private LastCheck check(Wanted channel) {
    try {
      return LastCheck.of(install(channel), CHECK_AFTER, "");
    } catch (LaunchException e) {
      Path entry = entries(channel).stream().findFirst().orElseThrow(() -> unavailable(channel, e));
      return LastCheck.of(entry, RETRY_AFTER, String.valueOf(e.getMessage()));
    }
  }

  private Path install(Wanted wanted) {
    EditorVersion version = service.resolve(wanted);
    if (!wanted.insiders()) {
      Path entry = entry(version.toString());
      cache.ensure(entry, scratch -> unpack(service.archive(wanted, version), scratch));
      return entry;
    }
    // Insiders has a new build each day under the same version; only the checksum tells them apart.
    Download archive = service.archive(wanted, version);
    Path entry = entry(wanted.release(version) + "." + archive.sha256().substring(0, 10));
    cache.ensure(entry, scratch -> unpack(archive, scratch));
    if (wanted.isNewest()) {
      entries(wanted).stream()
          .skip(INSIDERS_KEPT)
          .filter(old -> !old.equals(entry))
          .forEach(cache::remove);
    }
    return entry;
  }

  private Path unpack(Download archive, Path scratch) throws IOException {
    Path folder = service.unpack(archive, scratch);
    if (DesktopLayout.unpackedIn(folder).isEmpty()) {
      throw new LaunchException(WebAddress.redact(archive.address()) + " holds no VS Code.");
    }
    return folder;
  }

  private Path entry(String build) {
    return cache.shelf(SHELF).resolve(build + "-" + machine.target());
  }

  /** Newest first. */
  private List<Path> entries(Wanted wanted) {
    String build = wanted.insiders() ? "-insider\\.\\w+" : "";
    String name = "\\d{1,9}\\.\\d{1,9}\\.\\d{1,9}" + build + Pattern.quote("-" + machine.target());
    return cache.entries(SHELF).stream()
        .filter(entry -> entry.getFileName().toString().matches(name))
        .filter(entry -> wanted.accepts(versionOf(entry)))
        .sorted(
            Comparator.comparing(DesktopBuilds::versionOf)
                .thenComparingLong(entry -> entry.toFile().lastModified())
                .reversed())
        .toList();
  }

  private static EditorVersion versionOf(Path entry) {
    return EditorVersion.parse(entry.getFileName().toString());
  }

  private static Editor editorIn(Path entry) {
    return DesktopLayout.unpackedIn(entry)
        .orElseThrow(
            () ->
                new LaunchException(
                    entry + " holds no VS Code. Delete that folder to have it downloaded again."));
  }

  private LaunchException unavailable(Wanted wanted, LaunchException cause) {
    return new LaunchException(
        """
        %s is not in %s and could not be installed.
        %s
        Check the version, name a mirror with %s or a proxy with %s, or name an installed editor \
        with %s."""
            .formatted(
                wanted,
                cache.shelf(SHELF),
                cause.getMessage(),
                Setting.VSCODE_MIRROR,
                Setting.PROXY,
                Setting.VSCODE),
        cause);
  }
}
