package dev.cathode.cli;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.app.ElectronApp;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Browsers;
import dev.cathode.internal.install.Cache;
import dev.cathode.internal.install.ElectronRuntime;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.install.Machine;
import dev.cathode.internal.process.Command;
import dev.cathode.internal.process.Display;
import dev.cathode.internal.process.Supervised;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.support.WebAddress;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.internal.files.UserText;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.install.Editors;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the doctor looks at. Nothing is downloaded, and no setting of the machine is changed. */
final class Checks {
  private static final Path USER_NAMESPACE_BAN =
      Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

  /** How a check came out. A note is about something that only some uses need. */
  enum Level {
    OK,
    NOTE,
    PROBLEM
  }

  record Finding(Level level, String text) {}

  record Check(String name, Supplier<Finding> look) {
    Finding finding() {
      try {
        return look.get();
      } catch (CathodeException e) {
        return new Finding(Level.PROBLEM, String.valueOf(e.getMessage()));
      }
    }
  }

  private final Settings settings;
  private final Machine machine = Machine.current();
  private final Cache cache;

  /** The runtimes that the checks so far have found. */
  private final List<Path> programs = new ArrayList<>();

  Checks(Settings settings) {
    this.settings = settings;
    cache = new Cache(settings, machine);
  }

  List<Check> all(Optional<String> endpoint) {
    List<Check> checks =
        new ArrayList<>(
            List.of(
                new Check("java", Checks::java),
                new Check("display", this::display),
                new Check("electron", this::electron),
                new Check("vscode", this::editor),
                new Check("browser", this::browser)));
    if (machine.platform() == Platform.LINUX) {
      checks.add(new Check("libraries", this::libraries));
      checks.add(new Check("sandbox", this::sandbox));
    }
    endpoint.ifPresent(address -> checks.add(new Check("endpoint", () -> endpoint(address))));
    return checks;
  }

  private static Finding java() {
    String java = Runtime.version() + " at " + System.getProperty("java.home");
    return ModuleLayer.boot().findModule("jdk.jshell").isPresent()
        ? new Finding(Level.OK, java)
        : new Finding(Level.NOTE, java + " is not a JDK. Install one to use cathode run.");
  }

  private Finding display() {
    try (Display display =
        Display.open(
            new HashMap<>(machine.environment()),
            settings,
            Deadline.after(settings.get(Setting.CONNECT_TIMEOUT)))) {
      return new Finding(
          Level.OK,
          display.isVirtual()
              ? "Xvfb starts, so apps get a virtual display."
              : "Apps show on this desktop.");
    }
  }

  private Finding electron() {
    String version = settings.get(Setting.ELECTRON_VERSION);
    if (settings.find(Setting.ELECTRON).isEmpty()
        && cache.entries("electron").stream()
            .noneMatch(entry -> entry.endsWith(version + "-" + machine.target()))) {
      return new Finding(
          Level.NOTE,
          "Electron "
              + version
              + " is not in the cache. An app with no Electron of its own needs it: cathode install electron");
    }
    Path executable = ElectronRuntime.standalone(settings);
    programs.add(executable);
    return new Finding(Level.OK, executable.toString());
  }

  private Finding editor() {
    if (settings.find(Setting.VSCODE).isPresent()) {
      Editor editor = Editors.find(null, null, settings);
      if (editor.kind() == Editor.Kind.DESKTOP) {
        programs.add(editor.executable());
      }
      return new Finding(Level.OK, editor + " at " + editor.executable());
    }
    List<String> cached =
        Stream.of("vscode", "code-server")
            .flatMap(
                kind ->
                    cache.entries(kind).stream()
                        .filter(Files::isDirectory)
                        .map(entry -> kind + " " + entry.getFileName()))
            .toList();
    return cached.isEmpty()
        ? new Finding(
            Level.NOTE,
            "None is in the cache. Run cathode install vscode, or name yours in "
                + Setting.VSCODE
                + ".")
        : new Finding(Level.OK, "In the cache: " + String.join(", ", cached));
  }

  private Finding browser() {
    try {
      return new Finding(Level.OK, Browsers.find(settings).toString());
    } catch (LaunchException e) {
      return new Finding(
          settings.find(Setting.BROWSER).isPresent() ? Level.PROBLEM : Level.NOTE,
          String.valueOf(e.getMessage()));
    }
  }

  private Finding libraries() {
    Optional<Path> ldd = Executables.onPath("ldd", machine);
    if (programs.isEmpty() || ldd.isEmpty()) {
      return new Finding(
          Level.NOTE,
          "Not checked: that takes " + (programs.isEmpty() ? "an installed runtime." : "ldd."));
    }
    List<String> missing =
        programs.stream()
            .flatMap(program -> missingLibraries(ldd.get(), program))
            .distinct()
            .toList();
    return missing.isEmpty()
        ? new Finding(Level.OK, "The runtimes find all that they link to.")
        : new Finding(
            Level.PROBLEM,
            "Missing: "
                + String.join(", ", missing)
                + "\nInstall GTK 3, NSS, ALSA, GBM and CUPS. On Debian 12: sudo apt-get install libgtk-3-0 libnss3 libasound2 libgbm1 libcups2");
  }

  private Stream<String> missingLibraries(Path ldd, Path program) {
    Timeline output = new Timeline();
    Map<String, String> environment = new HashMap<>(machine.environment());
    environment.put("LC_ALL", "C");
    try (Supervised run =
        Supervised.start(
            new Command("ldd", List.of(ldd.toString(), program.toString()), environment, null),
            "ldd",
            output)) {
      run.output().awaitExit(settings.get(Setting.COMMAND_TIMEOUT));
    }
    return output.entries().stream()
        .map(entry -> entry instanceof LogLine line ? line.text().strip() : "")
        .filter(line -> line.endsWith("=> not found"))
        .map(line -> line.substring(0, line.indexOf(' ')));
  }

  private Finding sandbox() {
    if (!settings.get(Setting.SANDBOX) || System.getProperty("user.name").equals("root")) {
      return new Finding(
          Level.NOTE,
          "Chromium's sandbox is off, "
              + (settings.get(Setting.SANDBOX)
                  ? "since it cannot run as root."
                  : "as cathode.sandbox asks.")
              + " Open only pages that you trust.");
    }
    return Files.isReadable(USER_NAMESPACE_BAN)
            && UserText.read(USER_NAMESPACE_BAN).strip().equals("1")
        ? new Finding(
            Level.PROBLEM,
            "This system aborts an unpacked Electron's sandbox. Allow it with\nsudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0, or set CATHODE_SANDBOX=false.")
        : new Finding(Level.OK, "Chromium's sandbox is on.");
  }

  private Finding endpoint(String address) {
    try (ElectronApp app = ElectronApp.attach(address, settings, new Timeline())) {
      String product = app.cdp().send("Browser.getVersion").path("product").asText();
      return new Finding(
          Level.OK,
          product
              + " at "
              + WebAddress.redact(address)
              + "; loaded windows: "
              + app.windows().size());
    }
  }
}
