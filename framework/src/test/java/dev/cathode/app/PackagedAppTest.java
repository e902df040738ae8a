package dev.cathode.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.page.Dialog;
import dev.cathode.page.Page;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
@Tag("conformance")
class PackagedAppTest {
  private static final String FUSE_WIRE = "dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX";
  private static final List<Integer> RUN_AS_NODE_OPTIONS_AND_INSPECT = List.of(0, 2, 3);

  @TempDir Path folder;

  /** JUnit would warn of each link that leads out of the folder. */
  @AfterEach
  void removeLinks() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path link : files.filter(Files::isSymbolicLink).toList()) {
        Files.delete(link);
      }
    }
  }

  @Test
  void releaseFusesCostOnlyTheMainProcess() throws IOException {
    Path executable = pack();
    try (ElectronApp app = ElectronApp.launch(LaunchOptions.executable(executable))) {
      assertThat(app.main().evaluate("electron.app.isPackaged")).isEqualTo(true);
    }
    blowFuses(executable);
    try (ElectronApp app = ElectronApp.launch(LaunchOptions.executable(executable))) {
      Page page = app.window();
      page.onDialog(Dialog::accept);
      page.getByRole("button", "Ask").click();
      assertThat(page.locator("button")).hasText("true");
      assertThatThrownBy(app::main).hasMessageContaining("EnableNodeCliInspectArguments");
    }
  }

  private Path pack() throws IOException {
    Path electron = Moody.electron().toRealPath();
    try (Stream<Path> files = Files.list(electron.getParent())) {
      for (Path file : files.filter(one -> !one.endsWith("resources")).toList()) {
        Files.createSymbolicLink(folder.resolve(file.getFileName()), file);
      }
    }
    PathUtils.copyDirectory(Moody.APP, Files.createDirectories(folder.resolve("resources/app")));
    return Files.copy(electron, folder.resolve("moody"));
  }

  private static void blowFuses(Path executable) throws IOException {
    int wire = Files.readString(executable, StandardCharsets.ISO_8859_1).indexOf(FUSE_WIRE);
    assertThat(wire).isPositive();
    try (RandomAccessFile binary = new RandomAccessFile(executable.toFile(), "rw")) {
      for (int fuse : RUN_AS_NODE_OPTIONS_AND_INSPECT) {
        // A version and a length stand between the marker and the fuses.
        binary.seek((long) wire + FUSE_WIRE.length() + 2 + fuse);
        binary.write('0');
      }
    }
  }
}
