package dev.cathode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.config.Settings;
import dev.cathode.internal.support.Platform;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheTest {
  private final CompletableFuture<String> told = new CompletableFuture<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  @TempDir Path home;

  @AfterEach
  void stop() {
    threads.shutdownNow();
  }

  private Cache cache(Platform platform, Map<String, String> environment) {
    return new Cache(
        Settings.from(Map.of(), environment),
        new Machine(platform, "x64", home, environment, told::complete));
  }

  private Cache cache() {
    return cache(Platform.LINUX, Map.of());
  }

  private Path entry() {
    return cache().shelf("things").resolve("1.0");
  }

  private static Path filledBy(String who, Path scratch) throws IOException {
    Path folder = Files.createDirectory(scratch.resolve("content"));
    Files.writeString(folder.resolve("by"), who);
    return folder;
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX, OTHER, .cache/cathode",
    "LINUX, HOME, set/.cache/cathode",
    "LINUX, XDG_CACHE_HOME, set/cathode",
    "LINUX, CATHODE_CACHE, set",
    "MAC, OTHER, Library/Caches/cathode",
    "WINDOWS, OTHER, AppData/Local/cathode",
    "WINDOWS, LOCALAPPDATA, set/cathode"
  })
  void liesInTheUsersCacheFolder(Platform platform, String variable, String folder) {
    Cache cache = cache(platform, Map.of(variable, home.resolve("set").toString()));

    assertThat(cache.shelf("things")).isEqualTo(home.resolve(folder).resolve("things"));
  }

  @Test
  void letsOneOfManyThreadsFillAnEntry() throws Exception {
    AtomicInteger fills = new AtomicInteger();
    Callable<String> reader =
        () -> {
          cache().ensure(entry(), scratch -> filledBy("fill " + fills.incrementAndGet(), scratch));
          return Files.readString(entry().resolve("by"));
        };

    for (Future<String> read : threads.invokeAll(Collections.nCopies(8, reader))) {
      assertThat(read.get()).isEqualTo("fill 1");
    }
    assertThat(fills).hasValue(1);
  }

  @ParameterizedTest
  @CsvSource({"false, the other JVM", "true, this JVM"})
  void waitsForAnotherJvmAndTakesOverIfItIsKilled(boolean killed, String filler) throws Exception {
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                OtherJvm.class.getName(),
                entry().toString())
            .start();
    try (BufferedReader output = other.inputReader(StandardCharsets.UTF_8)) {
      assertThat(output.readLine()).isEqualTo("filling");
      Future<?> here =
          threads.submit(() -> cache().ensure(entry(), scratch -> filledBy("this JVM", scratch)));
      assertThat(told.get(1, TimeUnit.MINUTES)).startsWith("Waiting for another run");
      assertThat(cache().entries("things")).isEmpty();

      if (killed) {
        other.toHandle().destroyForcibly();
      } else {
        other.getOutputStream().close();
      }
      here.get(1, TimeUnit.MINUTES);

      assertThat(entry().resolve("by")).hasContent(filler);
      assertThat(Folders.in(cache().shelf("things"))).containsExactly(entry());
    } finally {
      other.destroyForcibly();
    }
  }

  @Test
  void keepsNothingOfAFailedFill() {
    Cache.Filler failing =
        scratch -> {
          filledBy("half", scratch);
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> cache().ensure(entry(), failing))
        .hasMessageContainingAll("No space left", "cathode.cache");
    assertThat(Folders.in(cache().shelf("things"))).isEmpty();
  }

  @Test
  void writesNothingForAnEntryThatIsThere() throws IOException {
    Files.createDirectories(entry());

    cache().ensure(entry(), scratch -> filledBy("again", scratch));

    assertThat(cache().shelf("things").toFile().list()).containsExactly("1.0");
  }

  /** Holds the entry half filled until its input ends. */
  static final class OtherJvm {
    private OtherJvm() {}

    public static void main(String[] args) {
      new Cache(Settings.from(Map.of(), Map.of()), Machine.current())
          .ensure(
              Path.of(args[0]),
              scratch -> {
                Path folder = filledBy("the other JVM", scratch);
                System.out.println("filling");
                System.in.transferTo(OutputStream.nullOutputStream());
                return folder;
              });
    }
  }
}
