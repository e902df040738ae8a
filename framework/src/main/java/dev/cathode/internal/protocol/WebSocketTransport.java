package dev.cathode.internal.protocol;

import dev.cathode.LaunchException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Threads;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;

/** A debugging port, or Node's inspector. */
public final class WebSocketTransport implements Transport {
  private final Supplier<URI> finder;
  private final Duration connectTimeout;
  private volatile @Nullable Client client;

  /** The address is asked for when the transport opens, and may be waited for. */
  public WebSocketTransport(Supplier<URI> finder, Duration connectTimeout) {
    this.finder = finder;
    this.connectTimeout = connectTimeout;
  }

  @Override
  public void open(Receiver receiver) {
    URI address = finder.get();
    Client opening = new Client(address, receiver);
    client = opening;
    try {
      if (opening.connectBlocking(connectTimeout.toMillis(), TimeUnit.MILLISECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      close();
      throw Threads.interrupted("a connection to " + address.getAuthority(), e);
    }
    close();
    String cause =
        Objects.requireNonNullElse(
            opening.trouble, "no answer in " + Phrases.duration(connectTimeout));
    throw new LaunchException("Cannot connect to " + address.getAuthority() + ": " + cause);
  }

  @Override
  public void send(byte[] message) {
    Client open = client;
    try {
      if (open != null) {
        open.send(new String(message, StandardCharsets.UTF_8));
      }
    } catch (WebsocketNotConnectedException closing) {
      // The receiver is told of the close, and that fails the call.
    }
  }

  /** Drops the socket with no closing handshake, which a frozen app would never answer. */
  @Override
  public void close() {
    Client open = client;
    if (open == null) {
      return;
    }
    open.closeConnection(CloseFrame.NORMAL, "closed by Cathode");
    IOUtils.closeQuietly(open.getSocket());
  }

  private final class Client extends WebSocketClient {
    private final Receiver receiver;
    private volatile @Nullable String trouble;

    Client(URI address, Receiver receiver) {
      super(address, new Draft_6455(), null, (int) connectTimeout.toMillis());
      this.receiver = receiver;
      setDaemon(true);
      setTcpNoDelay(true);
      // The keep-alive would drop an app that is paused in a debugger.
      setConnectionLostTimeout(0);
      setProxy(Proxy.NO_PROXY);
      // A plain new Socket() would ask the JVM's ProxySelector for a SOCKS proxy.
      if ("ws".equals(address.getScheme())) {
        setSocketFactory(new DirectSockets());
      }
    }

    @Override
    public void onOpen(ServerHandshake handshake) {}

    @Override
    public void onMessage(String message) {
      byte[] bytes = message.getBytes(StandardCharsets.UTF_8);
      receiver.message(bytes, 0, bytes.length);
    }

    @Override
    public void onError(Exception error) {
      trouble = error.toString();
    }

    @Override
    public void onClose(int code, String reason, boolean remote) {
      if (trouble == null && reason != null && !reason.isEmpty()) {
        trouble = reason;
      }
      receiver.closed(Objects.requireNonNullElse(trouble, "the socket closed"));
    }
  }
}
