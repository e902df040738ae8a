package dev.cathode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.NSDictionary;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExecutablesTest {
  @TempDir Path temp;

  private Path resolve(Platform platform, Path given) {
    Map<String, String> environment =
        Map.of("PATH", temp.resolve("missing") + File.pathSeparator + temp.resolve("bin"));
    return Executables.resolve(given, new Machine(platform, "x64", temp, environment, line -> {}));
  }

  @ParameterizedTest
  @CsvSource({"LINUX, bin/my-app", "WINDOWS, bin/my-app.exe"})
  void findsANameOnPath(Platform platform, String file) throws IOException {
    new Packed().program(file).writeTo(temp);

    assertThat(resolve(platform, Path.of("my-app"))).isEqualTo(temp.resolve(file));
  }

  @Test
  void leavesALinkItsName() throws IOException {
    new Packed().program("launcher").link("my-app", "launcher").writeTo(temp);

    assertThat(Executables.resolve(temp.resolve("my-app"))).hasFileName("my-app");
  }

  @Test
  void readsABundlesExecutableFromEitherFormOfPropertyList() throws IOException {
    new Packed()
        .bundle("My App.app", "Runner")
        .program("My App.app/Contents/MacOS/Second")
        .writeTo(temp);
    Path bundle = temp.resolve("My App.app");
    assertThat(Executables.resolve(bundle)).isEqualTo(bundle.resolve("Contents/MacOS/Runner"));

    NSDictionary entries = new NSDictionary();
    entries.put("CFBundleExecutable", "Second");
    Files.write(
        bundle.resolve("Contents/Info.plist"), BinaryPropertyListWriter.writeToArray(entries));
    assertThat(Executables.resolve(bundle)).hasFileName("Second");
  }

  @ParameterizedTest
  @CsvSource({
    "missing, There is no executable at",
    "folder, is a folder",
    "folder/plain, chmod +x",
    "Broken.app, Info.plist"
  })
  void explainsWhatIsWrong(String name, String message) throws IOException {
    new Packed()
        .file("folder/plain", "")
        .file("Broken.app/Contents/Info.plist", "<plist><dict>")
        .writeTo(temp);

    assertThatThrownBy(() -> Executables.resolve(temp.resolve(name)))
        .isInstanceOf(LaunchException.class)
        .hasMessageContaining(message);
  }

  @Test
  void saysThatItLookedOnPath() {
    assertThatThrownBy(() -> resolve(Platform.LINUX, Path.of("my-app")))
        .hasMessageContaining("no my-app on PATH");
  }
}
