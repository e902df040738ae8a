package dev.cathode.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
  @Test
  void lockedFoldersGoAndWhatLinksLeadToStaysAsItWas(@TempDir Path outside) throws IOException {
    Path original = Files.writeString(outside.resolve("original.txt"), "kept");
    Files.setPosixFilePermissions(original, PosixFilePermissions.fromString("r--------"));
    Scratch scratch = Scratch.create();
    Path locked = Files.createDirectory(scratch.path().resolve("locked"));
    Files.createSymbolicLink(locked.resolve("folder"), outside);
    Files.createSymbolicLink(locked.resolve("file"), original);
    Files.setPosixFilePermissions(locked, Set.of());

    scratch.close();

    assertThat(scratch.path()).doesNotExist();
    assertThat(original).hasContent("kept");
    assertThat(Files.getPosixFilePermissions(original))
        .isEqualTo(PosixFilePermissions.fromString("r--------"));
  }
}
