package dev.cathode.internal.film;

import dev.cathode.timeline.Still;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The pictures that tell a test's story, however long it is: never more than {@link #LIMIT}. */
final class Filmstrip {
  static final int LIMIT = 60;

  /** The last pictures are those that explain a failure, so they are never thinned out. */
  static final int ENDING = 10;

  private static final Duration CLOSEST = Duration.ofMillis(200);

  private final List<Still> stills = new ArrayList<>();

  /** Adds the picture, and tells whether it differs from the one before. */
  boolean add(Still still) {
    if (repeatsTheLast(still)) {
      return false;
    }
    int last = stills.size() - 1;
    if (last > 0 && isSoonAfter(last - 1, stills.get(last)) && isSoonAfter(last, still)) {
      stills.remove(last);
    }
    if (!repeatsTheLast(still)) {
      stills.add(still);
    }
    if (stills.size() > LIMIT) {
      thinOut();
    }
    return true;
  }

  List<Still> stills() {
    return List.copyOf(stills);
  }

  private boolean repeatsTheLast(Still still) {
    return !stills.isEmpty() && Arrays.equals(stills.get(stills.size() - 1).jpeg(), still.jpeg());
  }

  private boolean isSoonAfter(int index, Still later) {
    return later.time().isBefore(stills.get(index).time().plus(CLOSEST));
  }

  private void thinOut() {
    int least =
        IntStream.range(1, stills.size() - ENDING)
            .boxed()
            .min(Comparator.comparingDouble(this::worth))
            .orElseThrow();
    stills.remove(least);
    if (Arrays.equals(stills.get(least - 1).jpeg(), stills.get(least).jpeg())) {
      stills.remove(least);
    }
  }

  /**
   * The gap that a picture's loss would leave, weighed by how much it changed. The sizes of two
   * JPEGs tell a blinking caret from a new view without decoding either.
   */
  private double worth(int index) {
    Still before = stills.get(index - 1);
    long gap = Duration.between(before.time(), stills.get(index + 1).time()).toMillis();
    return gap * Math.sqrt(1.0 + Math.abs(stills.get(index).jpeg().length - before.jpeg().length));
  }
}
