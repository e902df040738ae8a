package dev.cathode.vscode.internal.bridge;

import dev.cathode.vscode.internal.files.NativeNames;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Marks the arguments that become a {@code vscode.Uri}, at any depth. */
final class Arguments {
  private Arguments() {}

  static @Nullable Object encode(@Nullable Object value) {
    if (value instanceof Path path) {
      return Map.of("$cathodeFile", NativeNames.spell(path));
    }
    if (value instanceof URI uri) {
      return Map.of("$cathodeUri", uri.toString());
    }
    if (value instanceof Object[] array) {
      return encode(Arrays.asList(array));
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Arguments::encode).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> encoded = new LinkedHashMap<>();
      map.forEach((key, item) -> encoded.put(key, encode(item)));
      return encoded;
    }
    return value;
  }
}
