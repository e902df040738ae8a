package dev.cathode.vscode.internal.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.LaunchException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Resources;
import dev.cathode.internal.support.Threads;
import dev.cathode.timeline.Timeline;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The Java end of the bridge. It listens on loopback, and each extension host of the editor
 * connects with a secret that it reads from the private profile. That is how it comes back after a
 * reload.
 */
public final class BridgeServer implements Bridge, AutoCloseable {

  private final String secret = UUID.randomUUID().toString();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Hosts hosts = new Hosts();
  private final ServerSocket listener;
  private final Settings settings;
  private final HostLog log;
  private volatile Runnable requireEditor = () -> {};
  private volatile Supplier<Optional<String>> editorTrouble = Optional::empty;
  private volatile Supplier<Optional<String>> windowTrouble = Optional::empty;
  private volatile boolean crashed;

  public BridgeServer(Settings settings, Timeline timeline) {
    this.settings = settings;
    this.log = new HostLog(timeline);
    try {
      this.listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new LaunchException("Cannot listen on loopback for VS Code's extension host: " + e, e);
    }
    timeline.hide(secret);
    Threads.start("bridge", this::accept);
  }

  /** Writes the bridge extension into a private folder, and gives that folder. */
  public Path writeExtension(Path folder) {
    Map<String, Object> address =
        Map.of(
            "host",
            listener.getInetAddress().getHostAddress(),
            "port",
            listener.getLocalPort(),
            "secret",
            secret);
    try {
      Files.createDirectories(folder);
      for (String name : List.of("package.json", "extension.js", "values.js")) {
        Files.writeString(folder.resolve(name), Resources.text(Bridge.class, "extension/" + name));
      }
      Files.writeString(folder.resolve("address.json"), Json.write(address));
    } catch (IOException e) {
      throw new LaunchException("Cannot write the bridge extension to " + folder + ": " + e, e);
    }
    return folder;
  }

  /** Sets the check that ends a wait for the host by throwing, once the editor has died. */
  public void watch(Runnable requireEditor) {
    this.requireEditor = requireEditor;
  }

  /**
   * Sets what tells of a fault further down, of which the host's is only a consequence, and what
   * tells of a fault of the window, which a call may need.
   */
  public void explainWith(
      Supplier<Optional<String>> editorTrouble, Supplier<Optional<String>> windowTrouble) {
    this.editorTrouble = editorTrouble;
    this.windowTrouble = windowTrouble;
  }

  /**
   * What is wrong with the processes behind the window, as a further line of a failure; or nothing.
   */
  public String findings() {
    return editorTrouble.get().or(this::hostTrouble).map(trouble -> "\n" + trouble).orElse("");
  }

  private String whyLost() {
    requireEditor.run();
    return findings();
  }

  private String whySilent() {
    String found = whyLost();
    return found.isEmpty() ? windowTrouble.get().map(trouble -> "\n" + trouble).orElse("") : found;
  }

  private Optional<String> hostTrouble() {
    if (crashed) {
      return Optional.of("The extension host has crashed or was killed.");
    }
    String frozen =
        "The extension host is frozen, or an extension keeps it busy: it did not answer within %s.";
    return hosts
        .current()
        .filter(host -> !answers(host))
        .map(host -> frozen.formatted(Phrases.duration(Deadline.SIGN_OF_LIFE)));
  }

  private static boolean answers(HostConnection host) {
    HostReply reply = new HostReply("a sign of life", Deadline.SIGN_OF_LIFE, () -> "", () -> "");
    host.send("host.ping", List.of(), reply);
    return reply.endsInTime();
  }

  /** VS Code replaces a host that has crashed, and the crash is then no concern of a later test. */
  public void forgetCrash() {
    crashed = false;
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = listener.accept();
        sockets.add(socket);
        Threads.start("bridge-reader", () -> serve(socket));
      }
    } catch (IOException closed) {
      sockets.forEach(BridgeServer::closeQuietly);
    }
  }

  private void serve(Socket socket) {
    HostConnection host = null;
    try {
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(
          (int) Math.min(Integer.MAX_VALUE, settings.get(Setting.LAUNCH_TIMEOUT).toMillis()));
      byte[] expected = secret.getBytes(StandardCharsets.US_ASCII);
      if (MessageDigest.isEqual(expected, socket.getInputStream().readNBytes(expected.length))) {
        host = new HostConnection(socket);
        socket.setSoTimeout(0);
        hosts.add(host);
        Json.texts(host.greeting().path("logs")).forEach(file -> log.follow(Path.of(file)));
        host.read(log::catchUp);
      }
    } catch (IOException gone) {
      // Those who wait for this host are told below.
    } finally {
      if (host != null) {
        if (!host.wasExpectedToEnd()) {
          crashed = true;
        }
        hosts.remove(host);
        log.catchUp();
        host.close();
      }
      sockets.remove(socket);
      closeQuietly(socket);
    }
  }

  @Override
  public HostReply start(String operation, @Nullable Object... args) {

    HostReply reply =
        new HostReply(
            HostReply.describe(operation, args),
            settings.get(Setting.COMMAND_TIMEOUT),
            this::whyLost,
            this::whySilent);
    awaitHost(null).send(operation, Arguments.encode(args), reply);
    return reply;
  }

  @Override
  public boolean exists() {
    return true;
  }

  /** What the current host said of itself when it connected. Waits for a host. */
  public JsonNode greeting() {
    return awaitHost(null).greeting();
  }

  public boolean isConnected() {
    return hosts.current().isPresent();
  }

  /** Runs an operation that ends the extension host, and waits for the next host. */
  public void restartWith(String operation, @Nullable Object... args) {
    HostConnection former = awaitHost(null);
    HostReply reply = start(operation, args);
    try {
      reply.await();
    } catch (HostLostException expected) {
      // The host often goes before it can answer.
    }
    awaitHost(former);
  }

  /** Stops using the current host, whose window has navigated: it may linger for a while. */
  public void retireHost() {
    hosts
        .current()
        .ifPresent(
            host -> {
              hosts.remove(host);
              host.close();
            });
  }

  private HostConnection awaitHost(@Nullable HostConnection former) {
    return hosts.await(
        former,
        Deadline.after(settings.get(Setting.LAUNCH_TIMEOUT)),
        requireEditor,
        this::findings);
  }

  @Override
  public void close() {
    watch(
        () -> {
          throw new AppGoneException("VS Code has been closed");
        });
    log.catchUp();
    closeQuietly(listener);
  }

  private static void closeQuietly(Closeable socket) {
    try {
      socket.close();
    } catch (IOException e) {
      // There is nothing left to do with it.
    }
  }
}
