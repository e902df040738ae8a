package dev.cathode.internal.process;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Deadline;
import dev.cathode.timeline.Timeline;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A virtual display that only holders of its cookie can use. */
final class Xvfb {
  private static final Pattern DISPLAY_NUMBER = Pattern.compile("^\\d+$");
  private static final int ANY_ADDRESS = 0xFFFF;

  private final Supervised process;
  private final Path authority;
  private final String display;

  private Xvfb(Supervised process, Path authority, String display) {
    this.process = process;
    this.authority = authority;
    this.display = display;
  }

  static Xvfb start(Deadline deadline) {
    Path authority = Scratch.create().path().resolve("Xauthority");
    writeCookie(authority);
    List<String> arguments =
        List.of(
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1920x1080x24",
            "-nolisten",
            "tcp",
            "-noreset",
            "-auth",
            authority.toString());
    Supervised process =
        Supervised.start(
            new Command("Xvfb", arguments, System.getenv(), null), "xvfb", new Timeline());
    try {
      String number = process.awaitLine(DISPLAY_NUMBER, "had a display", deadline).group();
      return new Xvfb(process, authority, ":" + number);
    } catch (LaunchException e) {
      process.kill();
      throw new LaunchException(
          "There is no display, and a virtual one did not start. Install Xvfb"
              + " (sudo apt-get install xvfb) or set DISPLAY.\n"
              + e.getMessage(),
          e);
    }
  }

  /** One Xauthority record: family, address, display number, scheme and cookie. */
  private static void writeCookie(Path file) {
    byte[] cookie = new byte[16];
    new SecureRandom().nextBytes(cookie);
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
      out.writeShort(ANY_ADDRESS);
      out.writeUTF("");
      out.writeUTF("");
      out.writeUTF("MIT-MAGIC-COOKIE-1");
      out.writeShort(cookie.length);
      out.write(cookie);
    } catch (IOException e) {
      throw new LaunchException("Cannot write " + file + ": " + e, e);
    }
  }

  Map<String, String> variables() {
    return Map.of("DISPLAY", display, "XAUTHORITY", authority.toString());
  }

  boolean isAlive() {
    return process.output().exitCode().isEmpty();
  }

  void kill() {
    process.kill();
  }
}
