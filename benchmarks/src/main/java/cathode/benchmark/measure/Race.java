package cathode.benchmark.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Measures entrants in turns, so that whatever else the machine does falls on all alike. */
public final class Race {
  /** One measurement. */
  @FunctionalInterface
  public interface Lap<T> {
    /** Gives the figure, mostly in milliseconds. Rounds count from 0, warm-up included. */
    double run(T entrant, int round) throws Exception;
  }

  private Race() {}

  /** The median of each entrant, in their order. A quarter as many rounds again warm up. */
  public static <T> List<Double> medians(List<T> entrants, int rounds, Lap<T> lap)
      throws Exception {
    int warmUp = Math.max(1, rounds / 4);
    double[][] figures = new double[entrants.size()][warmUp + rounds];
    for (int round = 0; round < warmUp + rounds; round++) {
      for (int turn = 0; turn < entrants.size(); turn++) {
        int entrant = (round + turn) % entrants.size();
        figures[entrant][round] = lap.run(entrants.get(entrant), round);
      }
    }
    List<Double> medians = new ArrayList<>();
    for (double[] own : figures) {
      Arrays.sort(own, warmUp, own.length);
      medians.add(own[warmUp + rounds / 2]);
    }
    return medians;
  }
}
