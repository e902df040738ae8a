package dev.cathode.model;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes server-sent events, each as a chunk of its own. */
final class EventSink {
  private static final int SHORTEST_FRAGMENT = 16;
  private static final int MOST_FRAGMENTS = 256;

  private final OutputStream out;
  private final boolean splitsCharacters;

  EventSink(OutputStream out, boolean splitsCharacters) {
    this.out = out;
    this.splitsCharacters = splitsCharacters;
  }

  /** The text in the pieces in which it is streamed; none parts a surrogate pair. */
  static List<String> fragments(String text) {
    int size = Math.max(SHORTEST_FRAGMENT, text.length() / MOST_FRAGMENTS);
    List<String> fragments = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end) {
      end = Math.min(text.length(), start + size);
      if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
        end++;
      }
      fragments.add(text.substring(start, end));
    }
    return fragments;
  }

  void data(String data) throws IOException {
    send("data: " + data + "\n\n");
  }

  void event(String name, String data) throws IOException {
    send("event: " + name + "\ndata: " + data + "\n\n");
  }

  private void send(String event) throws IOException {
    byte[] bytes = event.getBytes(StandardCharsets.UTF_8);
    int split =
        splitsCharacters
            ? IntStream.range(0, bytes.length).filter(i -> bytes[i] < 0).findFirst().orElse(-1) + 1
            : 0;
    out.write(bytes, 0, split);
    out.flush();
    out.write(bytes, split, bytes.length - split);
    out.flush();
  }
}
