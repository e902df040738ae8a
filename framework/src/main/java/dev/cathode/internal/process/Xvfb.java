package dev.cathode.internal.process;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Deadline;
import dev.cathode.timeline.Timeline;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A virtual display that only holders of its cookie can use. */
final class Xvfb {
  private static final Logger LOG = LoggerFactory.getLogger(Xvfb.class);
  private static final Pattern DISPLAY_NUMBER = Pattern.compile("^\\d+$");
  private static final int ANY_ADDRESS = 0xFFFF;

  /** X11's connection setup: little-endian, version 11.0, no authorisation. */
  private static final byte[] GREETING = {'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0};

  private final Supervised process;
  private final Path authority;
  private final String number;

  private Xvfb(Supervised process, Path authority, String number) {
    this.process = process;
    this.authority = authority;
    this.number = number;
  }

  static Xvfb start(Deadline deadline) {
    Scratch folder = Scratch.create();
    AtExit.register(folder);
    Path authority = folder.path().resolve("Xauthority");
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
      return new Xvfb(process, authority, number);
    } catch (LaunchException e) {
      process.kill();
      throw new LaunchException(
          "There is no display, and a virtual one did not start. Install Xvfb"
              + " (sudo apt-get install xvfb) or set DISPLAY.\n"
              + e.getMessage(),
          e);
    } catch (CathodeException interrupted) {
      process.kill();
      throw interrupted;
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
    return Map.of("DISPLAY", ":" + number, "XAUTHORITY", authority.toString());
  }

  /** Greets the server with no cookie: one that works answers at once, if only to refuse. */
  Optional<String> trouble() {
    try (SocketChannel socket =
            SocketChannel.open(UnixDomainSocketAddress.of("/tmp/.X11-unix/X" + number));
        Selector selector = Selector.open()) {
      socket.write(ByteBuffer.wrap(GREETING));
      socket.configureBlocking(false).register(selector, SelectionKey.OP_READ);
      if (selector.select(Deadline.SIGN_OF_LIFE.toMillis()) == 0
          && !Thread.currentThread().isInterrupted()) {
        return Optional.of("is frozen");
      }
      if (socket.read(ByteBuffer.allocate(1)) >= 0) {
        return Optional.empty();
      }
    } catch (IOException e) {
      LOG.debug("Xvfb took no connection", e);
    }
    return process.output().awaitExit(Deadline.SIGN_OF_LIFE)
        ? Optional.of("has died")
        : Optional.empty();
  }

  void kill() {
    process.kill();
  }
}
