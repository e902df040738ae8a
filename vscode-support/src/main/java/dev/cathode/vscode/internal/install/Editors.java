package dev.cathode.vscode.internal.install;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Cache;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.install.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the editor to run. */
public final class Editors {
  /** The one that {@code scripts/setup} installs. */
  private static final String DEFAULT_CODE_SERVER = "4.114.0";

  private final Settings settings;
  private final Machine machine;
  private final Cache cache;

  public Editors(Settings settings, Machine machine) {
    this.settings = settings;
    this.machine = machine;
    this.cache = new Cache(settings, machine);
  }

  /**
   * The editor that is asked for. Strongest first: {@code executable}, {@code version}, {@code
   * cathode.vscode}, {@code cathode.vscode.version}, the default code-server if the cache has it,
   * the newest stable VS Code. A blank version counts as none.
   *
   * @throws LaunchException if it is missing and cannot be downloaded
   */
  public static Editor find(
      @Nullable String version, @Nullable Path executable, Settings settings) {
    return new Editors(settings, Machine.current()).find(version, executable);
  }

  public Editor find(@Nullable String version, @Nullable Path executable) {
    return Optional.ofNullable(executable)
        .map(this::at)
        .or(() -> Optional.ofNullable(version).filter(v -> !v.isBlank()).map(this::of))
        .or(() -> settings.find(Setting.VSCODE).map(this::at))
        .or(() -> settings.find(Setting.VSCODE_VERSION).map(this::of))
        .or(() -> codeServer(cache.shelf("code-server").resolve(DEFAULT_CODE_SERVER)))
        .orElseGet(() -> of("stable"));
  }

  private Editor at(Path given) {
    Path path = Files.isDirectory(given) ? given.toAbsolutePath() : executable(given);
    return DesktopLayout.around(path)
        .or(() -> Files.isDirectory(path) ? codeServer(path) : CodeServerLayout.of(path, machine))
        .orElseThrow(
            () ->
                new LaunchException(
                    path
                        + " is not VS Code, a fork of it or code-server: no product.json belongs to"
                        + " it. Name the editor's own executable, its bin/code or its .app bundle,"
                        + " not a script or launcher that starts it."));
  }

  private Path executable(Path given) {
    try {
      return Executables.resolve(given, machine);
    } catch (LaunchException e) {
      throw new LaunchException(
          "%s Name an installed editor, or leave it and %s out to have VS Code downloaded."
              .formatted(e.getMessage(), Setting.VSCODE),
          e);
    }
  }

  private Editor of(String version) {
    Wanted wanted = Wanted.parse(version);
    DesktopBuilds builds = new DesktopBuilds(settings, machine);
    if (wanted.isNewest()) {
      return builds.newest(wanted);
    }
    return builds
        .cached(wanted)
        .or(() -> cachedCodeServer(wanted))
        .orElseGet(() -> builds.download(wanted));
  }

  private Optional<Editor> cachedCodeServer(Wanted wanted) {
    return cache.entries("code-server").stream()
        .flatMap(entry -> codeServer(entry).stream())
        .filter(editor -> !wanted.insiders() && wanted.accepts(editor.version()))
        .max(Comparator.comparing(Editor::version));
  }

  private Optional<Editor> codeServer(Path prefix) {
    return Optional.of(prefix.resolve("bin/code-server"))
        .filter(Files::isRegularFile)
        .flatMap(executable -> CodeServerLayout.of(executable, machine));
  }
}
