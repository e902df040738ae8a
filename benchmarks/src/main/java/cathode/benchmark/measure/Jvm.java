package cathode.benchmark.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A new JVM on the benchmark's class path.
 *
 * @param options for the JVM, such as system properties
 */
public record Jvm(List<String> options, Class<?> main, List<String> args) {
  private static final Path LOG = Path.of("target", "last-jvm.log");

  public List<String> command() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(args);
    return command;
  }

  /** Runs it to its end, which must be a success, and gives what it printed. */
  public String run() throws IOException, InterruptedException {
    int code =
        new ProcessBuilder(command())
            .redirectErrorStream(true)
            .redirectOutput(LOG.toFile())
            .start()
            .waitFor();
    String output = Files.readString(LOG);
    if (code != 0) {
      throw new IllegalStateException(this + " exited with " + code + ":\n" + output);
    }
    return output;
  }

  public double millis() throws Exception {
    return Work.millis(this::run);
  }
}
