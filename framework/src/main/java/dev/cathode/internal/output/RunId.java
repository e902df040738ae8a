package dev.cathode.internal.output;

import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the JVMs of one run have in common.
 *
 * @param chosen whether the user gave it
 */
public record RunId(String text, boolean chosen) {
  private static final String OF_THIS_BUILD = nameOf(build());

  /** The {@code cathode.run} setting, else the Maven process of a Surefire fork, else this JVM. */
  public static RunId of(Settings settings) {
    return settings
        .find(Setting.RUN)
        .map(name -> new RunId(name.replaceAll("\\s", " "), true))
        .orElse(new RunId(OF_THIS_BUILD, false));
  }

  private static ProcessHandle build() {
    ProcessHandle self = ProcessHandle.current();
    if (!System.getProperty("sun.java.command", "").contains("surefire")) {
      return self;
    }
    return Stream.iterate(self.parent(), Optional::isPresent, process -> process.get().parent())
        .map(Optional::get)
        .filter(process -> process.info().command().orElse("").matches(".*javaw?(\\.exe)?"))
        .findFirst()
        // Maven's daemon outlives its builds.
        .filter(maven -> !maven.info().commandLine().orElse("").contains("mvnd"))
        .orElse(self);
  }

  /** Process ids are used again, so the name has the start too. */
  static String nameOf(ProcessHandle process) {
    return process.pid() + "-" + startOf(process);
  }

  /** Linux gives each JVM its own idea of the time of boot, but all agree on the ticks since. */
  private static String startOf(ProcessHandle process) {
    try {
      String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"));
      String boot = Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).substring(0, 8);
      return stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[19] + "-" + boot;
    } catch (IOException notLinux) {
      return Long.toString(process.info().startInstant().map(Instant::toEpochMilli).orElse(0L));
    }
  }

  /** Whether the name is that of another process that is still running. */
  static boolean isAnotherLiveProcess(String name) {
    Matcher pid = Pattern.compile("(\\d{1,18})-.*").matcher(name);
    return pid.matches()
        && ProcessHandle.of(Long.parseLong(pid.group(1)))
            .filter(process -> !process.equals(ProcessHandle.current()))
            .filter(process -> nameOf(process).equals(name))
            .isPresent();
  }
}
