package dev.cathode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Platform;
import dev.cathode.internal.support.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DownloaderTest {
  private final Mirror mirror = new Mirror();
  private final Mirror other = new Mirror();
  private final List<String> console = new CopyOnWriteArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private final byte[] archive;
  private Settings settings = Settings.from(Map.of(), Map.of());
  @TempDir Path temp;

  DownloaderTest() throws IOException {
    archive = new Packed().file("file", "content").as(Archive.ZIP);
  }

  @AfterEach
  void stop() {
    mirror.close();
    other.close();
  }

  private Downloader downloader() {
    return new Downloader(
        settings, new Machine(Platform.LINUX, "x64", temp, environment, console::add));
  }

  private Path unpack() throws IOException {
    URI address = URI.create(mirror.url() + "/a.zip");
    return downloader()
        .unpack(new Download("Thing", address, Packed.sha256(archive), Archive.ZIP), temp)
        .resolve("file");
  }

  private String text() {
    return downloader().text(URI.create(mirror.url() + "/text"));
  }

  private HttpHandler firstBytes() {
    return exchange -> {
      exchange.sendResponseHeaders(200, archive.length);
      exchange.getResponseBody().write(archive, 0, 40);
      exchange.getResponseBody().flush();
    };
  }

  @Test
  void followsRedirectsAndShowsProgress() throws IOException {
    mirror.on("/a.zip", exchange -> Mirror.redirect(exchange, other.url() + "/b.zip"));
    other.on("/b.zip", Mirror.content(archive));

    assertThat(unpack()).hasContent("content");
    assertThat(console)
        .startsWith("Downloading Thing from " + mirror.url() + "/a.zip")
        .endsWith("Thing: 0.0 MB of 0.0 MB (100%)");
  }

  @Test
  void unpacksNothingWhoseChecksumIsWrong() throws IOException {
    mirror.on("/a.zip", Mirror.content(new Packed().file("file", "changed").as(Archive.ZIP)));

    assertThatThrownBy(this::unpack).hasMessageContainingAll("checksum", Packed.sha256(archive));
    assertThat(temp.resolve("content")).doesNotExist();
  }

  @Test
  void goesOnWhereTheConnectionBroke() throws IOException {
    List<String> ranges = new CopyOnWriteArrayList<>();
    mirror.on(
        "/a.zip",
        firstBytes(),
        exchange -> {
          ranges.add(exchange.getRequestHeaders().getFirst("Range"));
          exchange.sendResponseHeaders(206, archive.length - 40);
          exchange.getResponseBody().write(Arrays.copyOfRange(archive, 40, archive.length));
        });

    assertThat(unpack()).hasContent("content");
    assertThat(ranges).containsExactly("bytes=40-");
  }

  @Test
  void startsAgainWhereTheServerKnowsNoRanges() throws IOException {
    mirror.on("/a.zip", Mirror.status(503), firstBytes(), Mirror.content(archive));

    assertThat(unpack()).hasContent("content");
  }

  @Test
  void givesUpOnAServerThatStalls() {
    settings = settings.with("cathode.timeout.download", "50ms");
    mirror.on(
        "/a.zip",
        exchange -> {
          firstBytes().handle(exchange);
          try {
            new CountDownLatch(1).await();
          } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
          }
        });

    assertThatThrownBy(this::unpack).hasMessageContainingAll("after 3 attempts", "timed out");
  }

  @Test
  void doesNotAskAgainForWhatIsNotThere() {
    assertThatThrownBy(this::text).hasMessage(mirror.url() + "/text answered HTTP 404.");
    assertThat(mirror.requests()).hasSize(1);
  }

  @Test
  void stopsARedirectLoop() {
    mirror.on("/text", exchange -> Mirror.redirect(exchange, "/text"));

    assertThatThrownBy(this::text).hasMessageContaining("redirects without end");
  }

  @Test
  void followsNoRedirectToAFile() throws IOException {
    Path file = Files.writeString(temp.resolve("local"), "local");
    mirror.on("/text", exchange -> Mirror.redirect(exchange, file.toUri().toString()));

    assertThatThrownBy(this::text).hasMessageContaining("redirect that cannot be followed");
  }

  @Test
  void refusesAnOversizedDocument() {
    mirror.on("/text", Mirror.content(new byte[5 << 20]));

    assertThatThrownBy(this::text).hasMessageContaining("larger than 4 MB");
  }

  @Test
  void givesAMirrorsPasswordToThatMirrorAloneAndShowsItNowhere() {
    List<String> seen = new CopyOnWriteArrayList<>();
    HttpHandler note =
        exchange -> seen.add("" + exchange.getRequestHeaders().getFirst("Authorization"));
    mirror.on(
        "/text",
        exchange -> {
          note.handle(exchange);
          Mirror.redirect(exchange, other.url() + "/text");
        });
    other.on(
        "/text",
        exchange -> {
          note.handle(exchange);
          Mirror.content("hello").handle(exchange);
        });
    String base = "http://me:s%40cret@" + mirror.hostAndPort();

    assertThat(downloader().text(URI.create(base + "/text"))).isEqualTo("hello");
    assertThat(seen).containsExactly("Basic bWU6c0BjcmV0", "null");
    assertThatThrownBy(() -> downloader().text(URI.create(base + "/missing")))
        .hasMessage(mirror.url() + "/missing answered HTTP 404.");
    assertThat(
            settings
                .with("cathode.vscode.mirror", base)
                .with("cathode.proxy", "me:secret@localhost:1")
                .inForce())
        .containsEntry("cathode.vscode.mirror", mirror.url())
        .containsEntry("cathode.proxy", "localhost:1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"http_proxy", "HTTP_PROXY", "ALL_PROXY"})
  void goesThroughTheProxyOfTheEnvironment(String variable) {
    environment.put(variable, other.hostAndPort());
    other.on("/text", Mirror.content("proxied"));

    assertThat(text()).isEqualTo("proxied");
    assertThat(other.requests()).containsExactly(mirror.url() + "/text");
  }

  @Test
  void prefersTheSettingToTheEnvironmentAndLogsIn() {
    environment.put("http_proxy", mirror.url());
    settings = settings.with("cathode.proxy", "http://me:s%40cret@" + other.hostAndPort());
    other.on(
        "/text",
        exchange -> {
          exchange.getResponseHeaders().add("Proxy-Authenticate", "Basic realm=\"office\"");
          Mirror.status(407).handle(exchange);
        },
        exchange ->
            Mirror.content(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))
                .handle(exchange));

    assertThat(text()).isEqualTo("Basic bWU6c0BjcmV0");
  }

  @Test
  void tunnelsHttpsAndExplainsAProxyThatWantsAPassword() throws Exception {
    try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      FutureTask<String> request = new FutureTask<>(() -> askForPassword(proxy));
      Threads.start("proxy", request);
      environment.put("HTTPS_PROXY", "me:secret@localhost:" + proxy.getLocalPort());
      settings = settings.with("cathode.timeout.download", "10s");

      assertThatThrownBy(() -> downloader().text(URI.create("https://" + mirror.hostAndPort())))
          .hasMessageContainingAll("HTTP 407", "jdk.http.auth.tunneling.disabledSchemes")
          .hasMessageNotContaining("secret");
      assertThat(request.get()).startsWith("CONNECT " + mirror.hostAndPort());
    }
  }

  private static String askForPassword(ServerSocket proxy) throws IOException {
    try (Socket client = proxy.accept()) {
      List<String> head =
          new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8))
              .lines()
              .takeWhile(line -> !line.isEmpty())
              .toList();
      String reply = "HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic realm=\"office\"\r\n\r\n";
      client.getOutputStream().write(reply.getBytes(StandardCharsets.UTF_8));
      return head.get(0);
    }
  }

  @Test
  void namesTheProxyThatFails() {
    environment.put("http_proxy", other.url());
    other.on("/text", Mirror.status(502));

    assertThatThrownBy(this::text).hasMessageContainingAll("through " + other.url(), "HTTP 502");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*|direct",
        "a.test, LOCALHOST|direct",
        ".localhost|direct",
        "host|proxied",
        "localhost:1|proxied"
      })
  void honoursNoProxy(String exempt, String way) {
    environment.putAll(Map.of("http_proxy", other.url(), "NO_PROXY", exempt));
    mirror.on("/text", Mirror.content("direct"));
    other.on("/text", Mirror.content("proxied"));

    assertThat(text()).isEqualTo(way);
  }

  @Test
  void explainsAProxyOfAKindThatItCannotUse() {
    environment.put("ALL_PROXY", "socks5://me:secret@" + other.hostAndPort());

    assertThatThrownBy(this::text)
        .hasMessageContaining("cathode.proxy")
        .hasMessageNotContaining("secret");
  }
}
