package dev.cathode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
  @TempDir Path temp;

  private Path unpack(Archive format, Packed content) throws IOException {
    Path folder = temp.resolve("folder");
    format.unpack(Files.write(temp.resolve("archive"), content.as(format)), folder);
    return folder;
  }

  private void assertRefused(Archive format, Packed content) {
    assertThatThrownBy(() -> unpack(format, content))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("leads out of its folder");
    assertThat(temp.toFile().list()).containsExactlyInAnyOrder("archive", "folder");
  }

  @ParameterizedTest
  @EnumSource
  void keepsModesAndLinks(Archive format) throws IOException {
    Path folder =
        unpack(
            format,
            new Packed()
                .link("My.framework/Library", "Versions/Current/Library")
                .link("My.framework/Versions/Current", "A")
                .file("My.framework/Versions/A/Library", "code", 0755)
                .file("./read me.txt", "text", 0640)
                .file("chrome-sandbox", "code", 04755));

    assertThat(folder.resolve("My.framework/Library"))
        .isSymbolicLink()
        .isExecutable()
        .hasContent("code");
    assertThat(Files.getPosixFilePermissions(folder.resolve("read me.txt")))
        .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    assertThat((int) Files.getAttribute(folder.resolve("chrome-sandbox"), "unix:mode") & 07777)
        .isEqualTo(0755);
  }

  @ParameterizedTest
  @EnumSource
  void refusesAnEntryAboveTheFolder(Archive format) {
    assertRefused(format, new Packed().file("a/../../escaped", "x"));
  }

  @ParameterizedTest
  @EnumSource
  void refusesAnAbsoluteEntry(Archive format) {
    assertRefused(format, new Packed().file(temp.resolve("escaped").toString(), "x"));
  }

  @ParameterizedTest
  @EnumSource
  void refusesAnAbsoluteLink(Archive format) {
    assertRefused(format, new Packed().link("out", temp.toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "../missing", "../folder/here", "here/../missing"})
  void refusesALinkThatLeadsOut(String target) {
    assertRefused(Archive.TAR_GZ, new Packed().link("out", target).link("here", "."));
  }

  @ParameterizedTest
  @EnumSource
  void writesNothingThroughALink(Archive format) {
    Packed content = new Packed().link("up", "..").file("up/escaped", "x").link("up/link", "x");

    assertThatThrownBy(() -> unpack(format, content)).isInstanceOf(LaunchException.class);
    assertThat(temp.toFile().list()).containsExactlyInAnyOrder("archive", "folder");
  }

  @ParameterizedTest
  @EnumSource
  void namesAFileThatIsNoArchive(Archive format) throws IOException {
    Path page = Files.writeString(temp.resolve("page.html"), "<html>Please sign in</html>");

    assertThatThrownBy(() -> format.unpack(page, temp.resolve("folder")))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining("Cannot unpack " + page);
  }
}
