package dev.cathode.vscode.internal.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditorVersionTest {
  @Test
  void ordersByNumber() {
    assertThat(
            Stream.of("1.123", "1.99.10", "2.0", "1.37", "1.99.3-insider")
                .map(EditorVersion::parse)
                .sorted())
        .map(EditorVersion::toString)
        .containsExactly("1.37.0", "1.99.3", "1.99.10", "1.123.0", "2.0.0");
  }
}
