package cathode.benchmark.measure;

/** Something to time. */
@FunctionalInterface
public interface Work {
  void run() throws Exception;

  static double millis(Work work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }
}
