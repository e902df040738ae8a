package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.cathode.page.Locator;
import dev.cathode.page.Page;
import dev.cathode.stage.Stage;
import dev.cathode.timeline.Timeline;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
@Tag("conformance")
class AttachTest {
  private static ElectronApp launched;
  private static int port;
  private static String socketPath;

  @BeforeAll
  static void launch(@TempDir Path profile) throws IOException {
    launched =
        ElectronApp.launch(LaunchOptions.app(Stage.APP).withProfile(profile).withDebuggingPort(0));
    List<String> address = Files.readAllLines(profile.resolve("DevToolsActivePort"));
    port = Integer.parseInt(address.get(0));
    socketPath = address.get(1);
  }

  @AfterAll
  static void close() {
    launched.close();
  }

  @Test
  void takesEachFormOfAddressAndLeavesTheAppRunning() {
    launched.window().navigate(Stage.SITE.page("<title>Running</title>"));
    for (String endpoint :
        List.of(
            "localhost:" + port,
            " " + port,
            "http://127.0.0.1:" + port + "/",
            "ws://127.0.0.1:" + port + socketPath)) {
      try (ElectronApp app = ElectronApp.attach(endpoint)) {
        assertThat(app.windows()).extracting(Page::title).containsExactly("Running");
        assertThat(app.pid()).isEqualTo(launched.pid());
        assertThatThrownBy(app::main).hasMessageContaining("only attached");
      }
    }
    assertThat(launched.window()).hasTitle("Running");
  }

  @Test
  void findsFramesThatLoadedBeforeIt() {
    String inner =
        Stage.SITE.foreignPage(
            "<button style='width:10px;height:10px;padding:0' onclick='this.id = \"hit\"'></button>");
    String middle =
        Stage.SITE.foreignPage(
            "<iframe style='margin:13px;border:7px solid;padding:9px' src=" + inner + "></iframe>");
    launched
        .window()
        .navigate(
            Stage.SITE.page(
                "<iframe style='margin:21px;padding:11px;scale:.8' src=" + middle + "></iframe>"));
    try (ElectronApp app = ElectronApp.attach("localhost:" + port)) {
      Locator button = app.window().frame("iframe").frame("iframe").locator("button");
      button.click();
      assertThat(button).hasAttribute("id", "hit");
    }
  }

  @Test
  void goesPastTheJvmsProxy() throws IOException {
    AtomicInteger proxied = new AtomicInteger();
    HttpServer proxy =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    proxy.createContext(
        "/",
        exchange -> {
          proxied.incrementAndGet();
          exchange.sendResponseHeaders(502, -1);
        });
    proxy.start();
    ProxySelector usual = ProxySelector.getDefault();
    ProxySelector.setDefault(
        new ProxySelector() {
          @Override
          public List<Proxy> select(URI uri) {
            return List.of(
                new Proxy(
                    uri.getScheme().equals("socket") ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
                    proxy.getAddress()));
          }

          @Override
          public void connectFailed(URI uri, SocketAddress address, IOException cause) {}
        });
    try (ElectronApp app = ElectronApp.attach("localhost:" + port)) {
      assertThat(app.window().evaluate("1 + 1")).isEqualTo(2);
      assertThat(proxied).hasValue(0);
    } finally {
      ProxySelector.setDefault(usual);
      proxy.stop(0);
    }
  }

  @Test
  void saysWhatIsWrongWithAnAddress() throws IOException {
    int closed;
    try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closed = own.getLocalPort();
      assertThatThrownBy(
              () ->
                  ElectronApp.attach(
                      "127.0.0.1:" + closed, Moody.impatient("connect"), new Timeline()))
          .hasMessageContaining("timed out");
    }
    assertThatThrownBy(() -> ElectronApp.attach("127.0.0.1:" + closed))
        .hasMessageContaining("--remote-debugging-port=" + closed);
    assertThatThrownBy(() -> ElectronApp.attach("my app")).hasMessageContaining("Write host:port");
    assertThatThrownBy(
            () -> ElectronApp.launch(LaunchOptions.app(Stage.APP).withDebuggingPort(port)))
        .hasMessageContaining("port is in use");
  }
}
