package dev.cathode.internal.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Splits a stream into lines, in bounded memory even if a line never ends. */
final class Lines {
  private static final int LONGEST = 16_384;

  private Lines() {}

  /** Of a longer line, the start and the end are kept. */
  static void read(InputStream stream, Consumer<String> listener) throws IOException {
    StringBuilder line = new StringBuilder();
    char[] buffer = new char[8192];
    try (Reader reader = new InputStreamReader(stream, StandardCharsets.UTF_8)) {
      for (int count; (count = reader.read(buffer)) >= 0; ) {
        for (int i = 0; i < count; i++) {
          if (buffer[i] == '\n') {
            listener.accept(line.toString().stripTrailing());
            line.setLength(0);
          } else if (line.append(buffer[i]).length() > LONGEST) {
            line.replace(LONGEST / 2, LONGEST * 3 / 4, "…");
          }
        }
      }
    }
    if (!line.isEmpty()) {
      listener.accept(line.toString());
    }
  }
}
