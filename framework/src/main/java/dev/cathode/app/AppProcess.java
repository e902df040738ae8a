package dev.cathode.app;

import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.install.Browsers;
import dev.cathode.internal.install.ElectronRuntime;
import dev.cathode.internal.install.Executables;
import dev.cathode.internal.process.Command;
import dev.cathode.internal.process.Display;
import dev.cathode.internal.process.Output;
import dev.cathode.internal.process.Scratch;
import dev.cathode.internal.process.Supervised;
import dev.cathode.internal.protocol.PipeTransport;
import dev.cathode.internal.protocol.Transport;
import dev.cathode.internal.protocol.WebSocketTransport;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import dev.cathode.timeline.Timeline;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A launched app's process, with the profile and the display that it was given. */
final class AppProcess {
  private static final Pattern LISTENING = Pattern.compile("DevTools listening on (ws://\\S+)");
  private static final Pattern FATAL =
      Pattern.compile(
          "App threw an error during load|Error launching app|A JavaScript error occurred in the main process|Cannot start http server for devtools");
  private static final Pattern BATCH_FILE = Pattern.compile("(?i)\\.(cmd|bat)$");
  private static final Duration QUIT_GRACE = Duration.ofSeconds(3);
  private static final Duration EXIT_REPORT_GRACE = Duration.ofSeconds(1);

  private final Supervised process;
  private final Scratch scratch;
  private final Display display;
  private final Path executable;
  private final String name;
  private final Optional<Path> ownProfile;
  private final String ownTemporaryFolder;
  private final boolean piped;
  private final boolean script;
  private volatile boolean failedToLoad;
  private volatile @Nullable URI socket;

  AppProcess(LaunchOptions options, Settings settings, Timeline timeline) {
    Optional<Path> app =
        options.isPackaged() ? Optional.empty() : Optional.of(AppFolder.check(options.path()));
    executable =
        app.isPresent()
            ? ElectronRuntime.forApp(app.get(), settings)
            : options.isBrowser() ? Browsers.find(settings) : Executables.resolve(options.path());
    name = app.map(path -> path + " on ").orElse("") + executable;
    ownProfile = options.profile();
    ownTemporaryFolder = options.env().getOrDefault("TMPDIR", "");
    script = isScript(executable);
    // A script may drop the pipe's descriptors on its way to the app; the browsers' own do not.
    piped =
        (!script || options.isBrowser())
            && Platform.current() != Platform.WINDOWS
            && options.port().isEmpty()
            && settings.get(Setting.TRANSPORT).equals("pipe");
    Map<String, String> environment = Command.inheritedEnvironment(timeline);
    options.notInherited().forEach(environment::remove);
    environment.putAll(options.env());
    boolean headless =
        options.isHeadless(
            Display.exists(environment) || settings.get(Setting.DISPLAY).equals("virtual"));
    display =
        headless
            ? Display.none()
            : Display.open(
                environment, settings, Deadline.after(settings.get(Setting.LAUNCH_TIMEOUT)));
    scratch = Scratch.create();
    try {
      List<String> switches = new ArrayList<>();
      switches.add(
          piped
              ? "--remote-debugging-pipe"
              : "--remote-debugging-port=" + options.port().orElse("0"));
      if (options.switchValue("--user-data-dir").isEmpty()) {
        switches.add("--user-data-dir=" + ownProfile.orElse(scratch.path().resolve("profile")));
      }
      long freeSharedMemory = new File("/dev/shm").getUsableSpace();
      switches.addAll(
          ChromiumSwitches.of(
              display, headless, environment, freeSharedMemory, settings, timeline));
      if (options.wantsMainProcess()) {
        // With the address on stderr alone, no other local user can learn it.
        switches.addAll(List.of("--inspect-brk=0", "--inspect-publish-uid=stderr"));
      }
      if (Platform.current() == Platform.LINUX && !options.env().containsKey("TMPDIR")) {
        // Chromium puts sockets there, which need a short path and would outlive a killed app.
        environment.put("TMPDIR", scratch.path().toString());
      }
      List<String> line = new ArrayList<>(List.of(executable.toString()));
      app.ifPresent(path -> line.add(path.toString()));
      line.addAll(
          ChromiumSwitches.among(
              options.isBrowser()
                  ? BrowserSwitches.arguments(options.args(), headless)
                  : options.args(),
              switches,
              Platform.current()));
      process =
          Supervised.start(
              new Command("The app", line, environment, options.workingFolder()), "app", timeline);
    } catch (RuntimeException e) {
      display.close();
      scratch.close();
      throw e;
    }
    process.output().onLine(this::notice);
    try {
      // Only now, so that Electron starts while a new JVM loads its JSON library.
      app.ifPresent(AppFolder::checkMainScript);
    } catch (RuntimeException e) {
      abort();
      throw e;
    }
  }

  private static boolean isScript(Path executable) {
    if (BATCH_FILE.matcher(executable.toString()).find()) {
      return true;
    }
    try (InputStream in = Files.newInputStream(executable)) {
      return Arrays.equals(in.readNBytes(2), new byte[] {'#', '!'});
    } catch (IOException e) {
      throw new LaunchException("Cannot read " + executable + ": " + e, e);
    }
  }

  private void notice(String line) {
    failedToLoad |= FATAL.matcher(line).find();
    Matcher listening = LISTENING.matcher(line);
    if (socket == null && listening.find()) {
      socket = URI.create(listening.group(1));
    }
  }

  Output output() {
    return process.output();
  }

  Path executable() {
    return executable;
  }

  /** The folder for files that go when the app does. */
  Path scratchFolder() {
    return scratch.path();
  }

  Transport transport(Settings settings, Deadline deadline) {
    if (piped) {
      return new PipeTransport(process.pipeFromProgram(), process.pipeToProgram());
    }
    return new WebSocketTransport(
        () -> awaitSocket(deadline), settings.get(Setting.CONNECT_TIMEOUT));
  }

  private URI awaitSocket(Deadline deadline) {
    Waiter waiter = new Waiter(deadline.timeout());
    output().onLine(line -> waiter.wake());
    output().onExit(code -> waiter.wake());
    return waiter.until(
        deadline,
        () -> {
          requireStarting();
          return Optional.ofNullable(socket)
              .orElseThrow(() -> new NotYet("it had opened no debugging port"));
        },
        last -> {
          throw notStarted(
              "After "
                  + deadline
                  + " the app had opened no debugging port. Is "
                  + executable
                  + " an Electron app?");
        });
  }

  /** Whether the app has gone when this process has. A script may leave it running. */
  boolean isTheAppItself() {
    return !script;
  }

  /** Throws if it is already known that the app will not come up. */
  void requireStarting() {
    if (failedToLoad) {
      // The stack follows the headline at once, and the app then waits in a dialog.
      output().awaitExit(Duration.ofMillis(200));
      throw notStarted("The app failed while it was loading.");
    }
    Optional<Integer> code = output().exitCode();
    if (code.isPresent() && !(script && code.get() == 0 && process.hasSurvivors())) {
      throw notStarted(process.describeExit(code.get()));
    }
  }

  LaunchException notStarted(String what) {
    String tail = output().tail();
    String remedy =
        Remedies.forOutput(tail)
            .or(
                () ->
                    ownProfile
                        .filter(
                            profile ->
                                Files.isSymbolicLink(profile.resolve("SingletonLock"))
                                    || Files.exists(profile.resolve("lockfile")))
                        .map(
                            profile ->
                                "Another instance holds the single-instance lock of the profile "
                                    + profile
                                    + ". Close it, or use a fresh profile."))
            .or(() -> Remedies.forTemporaryFolder(ownTemporaryFolder))
            .orElse("Check that it starts by hand, and that it is an Electron app.");
    return new LaunchException(
        "Could not launch " + name + ". " + what + displayTrouble() + "\n" + remedy + "\n" + tail);
  }

  LaunchException lostAtStart() {
    return notStarted(explainLoss("it closed at start"));
  }

  /** A sentence to append if the virtual display has died or is frozen, or else nothing. */
  String displayTrouble() {
    return display.trouble().map(what -> " Its display, Xvfb, " + what + ".").orElse("");
  }

  String explainLossWithOutput(String transportReason) {
    return explainLoss(transportReason) + displayTrouble() + "\n" + output().tail();
  }

  /** Why the connection ended, as far as the process tells. */
  private String explainLoss(String transportReason) {
    output().awaitExit(EXIT_REPORT_GRACE);
    return output()
        .exitCode()
        .filter(code -> !script || code != 0)
        .map(process::describeExit)
        .orElse("The connection to the app was lost: " + transportReason + ".");
  }

  /**
   * Ends the app and all that it started, and deletes its private files.
   *
   * @param askToQuit asks, and tells whether the connection then ended by the deadline
   */
  void stop(Predicate<Deadline> askToQuit) {
    try {
      process.stop(
          () -> {
            Deadline deadline = Deadline.after(QUIT_GRACE);
            return askToQuit.test(deadline) && output().awaitExit(deadline.remaining());
          });
    } finally {
      display.close();
      scratch.close();
    }
  }

  /** Ends a launch that failed. */
  void abort() {
    process.kill();
    display.discard();
    scratch.close();
  }
}
