package dev.cathode.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.cathode.LaunchException;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What depends on the JVM's own environment, or on its end. */
@Tag("app")
class OtherJvmTest {
  private Process jvm;

  /** Launches the app, prints what it shows and where its profile is, and stays. */
  static final class Launcher {
    public static void main(String[] args) throws IOException {
      try (ElectronApp app =
          ElectronApp.launch(
              Moody.that("spawns").withArgs(args.length > 0 ? "\u65e5\u672c" : "plain"))) {
        app.main().waitFor("electron.app.requestSingleInstanceLock()");
        System.out.println(app.window().locator("p").textContent());
        System.out.println(app.main().evaluate("electron.app.getPath('userData')"));
        System.out.println(
            Processes.logOf(app.timeline()).stream()
                .filter(line -> line.contains("not passed on"))
                .count());
        System.in.read();
      } catch (LaunchException e) {
        System.out.println(e.getMessage());
      }
    }

    private Launcher() {}
  }

  private BufferedReader start(Map<String, String> environment, String... args) throws IOException {
    jvm = Processes.startJvm(Launcher.class, environment, args);
    return jvm.inputReader(UTF_8);
  }

  @AfterEach
  void end() throws InterruptedException {
    jvm.destroy();
    jvm.waitFor();
  }

  @ParameterizedTest
  @CsvSource({"1, TERM", "1, INT", "0, KILL"})
  void variablesForNodeAreDroppedAndNothingOutlivesTheJvm(String runAsNode, String signal)
      throws Exception {
    BufferedReader out =
        start(
            Map.of(
                "ELECTRON_RUN_AS_NODE",
                runAsNode,
                "NODE_OPTIONS",
                "--require ./missing.js",
                "CATHODE_DISPLAY",
                "virtual"));
    assertThat(out.readLine()).isEqualTo("none");
    Path profile = Path.of(out.readLine());
    assertThat(out.readLine()).as("notes of dropped variables").isEqualTo("2");
    List<ProcessHandle> tree = Processes.treeOf(jvm.pid());
    assertThat(tree).anyMatch(process -> process.info().command().orElse("").endsWith("Xvfb"));

    Processes.signal(signal, -jvm.pid());
    await().atMost(Duration.ofSeconds(30)).until(() -> tree.stream().noneMatch(Processes::runs));

    if (signal.equals("KILL")) {
      assertThat(start(Map.of()).readLine()).as("a later run, which clears up").isEqualTo("none");
    }
    await().untilAsserted(() -> assertThat(profile).doesNotExist());
  }

  @Test
  void neitherProxyVariablesNorALongTemporaryFolderGetInTheWay(@TempDir Path folder)
      throws IOException {
    List<String> proxied = new CopyOnWriteArrayList<>();
    HttpServer proxy =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    proxy.createContext(
        "/",
        exchange -> {
          proxied.add(exchange.getRequestURI().toString());
          exchange.sendResponseHeaders(502, -1);
          exchange.close();
        });
    proxy.start();
    try {
      String deep = Files.createDirectory(folder.resolve("x".repeat(150))).toString();
      Map<String, String> environment =
          new HashMap<>(
              Map.of(
                  "TMPDIR",
                  deep,
                  "JDK_JAVA_OPTIONS",
                  "-Djava.io.tmpdir=" + deep,
                  "CATHODE_TRANSPORT",
                  "websocket",
                  "no_proxy",
                  "",
                  "NO_PROXY",
                  ""));
      for (String name : List.of("http_proxy", "HTTP_PROXY", "https_proxy", "all_proxy")) {
        environment.put(name, "http://127.0.0.1:" + proxy.getAddress().getPort());
      }
      BufferedReader out = start(environment);

      assertThat(out.readLine()).isEqualTo("none");
      assertThat(out.readLine()).as("the profile").hasSizeLessThan(70);
      assertThat(proxied).isEmpty();
    } finally {
      proxy.stop(0);
    }
  }

  @Test
  void textThatTheLocaleCannotCarryIsRefused() throws IOException {
    assertThat(start(Map.of("LC_ALL", "C"), "foreign").readLine())
        .contains("sun.jnu.encoding", "LC_ALL=C.UTF-8");
  }

  @Test
  void aProjectInAFolderThatTheLocaleCannotNameIsToldSo(@TempDir Path folder) throws IOException {
    Path project = Files.createDirectory(folder.resolve("my tests (é 日本)"));

    assertThat(
            start(Map.of("LC_ALL", "C", "JDK_JAVA_OPTIONS", "\"-Duser.dir=" + project + "\""))
                .readLine())
        .contains("The working folder", "file-name encoding", "LC_ALL=C.UTF-8");
  }
}
