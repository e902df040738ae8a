package dev.cathode.internal.install;

import dev.cathode.internal.support.Platform;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What finding and downloading a runtime needs to know of the machine.
 *
 * @param arch the processor as Node.js names it, such as {@code x64} or {@code arm64}
 * @param console takes the lines that the person who waits should see
 */
public record Machine(
    Platform platform,
    String arch,
    Path home,
    Map<String, String> environment,
    Consumer<String> console,
    Optional<Meter> meter) {
  /** Shows a download as it goes, in place of the lines of progress. */
  public interface Meter {
    /** Is told of each chunk; {@code total} is not positive if it is unknown. */
    void show(String title, long done, long total);
  }

  public Machine(
      Platform platform,
      String arch,
      Path home,
      Map<String, String> environment,
      Consumer<String> console) {
    this(platform, arch, home, environment, console, Optional.empty());
  }

  public Machine withMeter(Consumer<String> lines, Meter shown) {
    return new Machine(platform, arch, home, environment, lines, Optional.of(shown));
  }

  public static Machine current() {
    String arch = System.getProperty("os.arch");
    return new Machine(
        Platform.current(),
        switch (arch) {
          case "amd64", "x86_64" -> "x64";
          case "aarch64" -> "arm64";
          case "x86", "i386" -> "ia32";
          default -> arch;
        },
        Path.of(System.getProperty("user.home")),
        System.getenv(),
        line -> System.err.println("[cathode] " + line));
  }

  /** The operating system as Node.js names it. */
  public String os() {
    return switch (platform) {
      case LINUX -> "linux";
      case MAC -> "darwin";
      case WINDOWS -> "win32";
    };
  }

  /** Such as {@code linux-x64}. */
  public String target() {
    return os() + "-" + arch;
  }

  /** The first of these environment variables that is not blank. */
  Optional<String> variable(String... names) {
    return Stream.of(names)
        .map(name -> environment.getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }
}
