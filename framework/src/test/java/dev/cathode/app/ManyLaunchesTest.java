package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("app")
@Tag("soak")
class ManyLaunchesTest {
  private static final int WARM_UP = 20;
  private static final int LAUNCHES = 200;

  private record Usage(long threads, int descriptors, long processes, long heapKb) {
    static Usage now() {
      ManagementFactory.getMemoryMXBean().gc();
      return new Usage(
          // The JDK keeps a pool of these for a minute.
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> !thread.getName().startsWith("process reaper"))
              .count(),
          new File("/proc/self/fd").list().length,
          ProcessHandle.current().descendants().count(),
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024);
    }
  }

  private static void launch(int times) {
    for (int i = 0; i < times; i++) {
      try (ElectronApp app = ElectronApp.launch(Moody.that(""))) {
        app.window().locator("button").click();
        assertThat(app.window().locator("button")).hasText("false");
      }
    }
  }

  @Test
  void leaveThreadsDescriptorsProcessesAndHeapFlat() {
    launch(WARM_UP);
    Usage early = Usage.now();
    launch(LAUNCHES - WARM_UP);

    await()
        .pollInSameThread()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () -> {
              Usage late = Usage.now();
              System.out.printf(
                  "Soak: after %d launches %s, after %d %s%n", WARM_UP, early, LAUNCHES, late);
              assertThat(late.threads()).isLessThanOrEqualTo(early.threads() + 2);
              assertThat(late.descriptors()).isLessThanOrEqualTo(early.descriptors() + 2);
              assertThat(late.processes()).isLessThanOrEqualTo(early.processes());
              assertThat(late.heapKb()).isLessThan(early.heapKb() + 2048);
            });
  }
}
