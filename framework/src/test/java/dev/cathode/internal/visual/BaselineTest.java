package dev.cathode.internal.visual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Platform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  @TempDir Path folder;

  private Baseline named(String name) {
    return Baseline.of(folder, "com.acme.TodoTest$Empty", name, Platform.LINUX);
  }

  @Test
  void isKeptByClassAndPlatform() {
    assertThat(named("empty-list").file())
        .isEqualTo(folder.resolve("com.acme.TodoTest/empty-list-linux.png"))
        .isEqualTo(named("empty-list.png").file());
    assertThat(Baseline.of(folder, "TodoTest", "list", Platform.MAC).file())
        .isEqualTo(folder.resolve("TodoTest/list-mac.png"));
  }

  @Test
  void anyNameGetsAPortableFileOfItsOwn() {
    List<String> names =
        List.of(
            "a-b",
            "a b",
            "a/b",
            "A-b",
            "a-b-",
            "../../a-b",
            "/a-b",
            "C:\\a",
            "..",
            "con",
            "\"*?\n",
            "日本",
            "中国",
            "Aa",
            "BB",
            "x".repeat(300),
            "x".repeat(301),
            "日".repeat(300));

    List<Path> files = names.stream().map(name -> named(name).file()).toList();

    assertThat(files)
        .allSatisfy(file -> assertThat(file).hasParentRaw(folder.resolve("com.acme.TodoTest")))
        .map(file -> file.getFileName().toString().toLowerCase(Locale.ROOT))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("\\w[\\w-]{0,59}-linux\\.png"));
    assertThatThrownBy(() -> named(" ")).hasMessageContaining("needs a name");
  }

  @Test
  void readsBackWhatItWrote() {
    Baseline baseline = named("pair");
    assertThat(baseline.read()).isEmpty();

    baseline.write(new Picture(2, 1, new int[] {0xFF123456, 0xFF000000}));
    baseline.write(new Picture(2, 1, new int[] {0xFF123456, 0xFFABCDEF}));

    assertThat(baseline.read().orElseThrow().at(1, 0)).isEqualTo(0xFFABCDEF);
    assertThat(baseline.file().getParent().toFile().list()).containsExactly("pair-linux.png");
  }

  @ParameterizedTest
  @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
  void readsAPngThatAnOptimiserSavedAsGrey(int type) throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, type);
    grey.getRaster().setSample(0, 0, 0, 0x1F1F);
    Path file = folder.resolve("grey.png");
    ImageIO.write(grey, "png", file.toFile());

    assertThat(new Baseline(file).read().orElseThrow().at(0, 0)).isEqualTo(0xFF1F1F1F);
  }

  @Test
  void explainsAFileThatIsNoPicture() throws IOException {
    byte[] png = new Picture(9, 9, new int[81]).png();
    for (byte[] content :
        List.of(new byte[0], "oid sha256:4d7a".getBytes(UTF_8), Arrays.copyOf(png, 40))) {
      Path file = Files.write(folder.resolve("bad.png"), content);

      assertThatThrownBy(() -> new Baseline(file).read())
          .isInstanceOf(CathodeException.class)
          .hasMessageContainingAll(file.toString(), "not a PNG", "git lfs pull");
    }
  }
}
