package cathode.benchmark.vscode;

import static java.nio.charset.StandardCharsets.UTF_8;

import cathode.benchmark.measure.Chromedriver;
import dev.cathode.internal.support.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** ExTester's page objects, in {@code peers/extester.js}, attached to an editor of their own. */
final class ExTester implements EditorTool, AutoCloseable {
  private final Counter.Open editor = Counter.Open.launch();
  private final Process node =
      new ProcessBuilder(
              "node",
              "peers/extester.js",
              editor.address(),
              editor.editor().version(),
              Chromedriver.path())
          .redirectError(ProcessBuilder.Redirect.INHERIT)
          .start();
  private final PrintWriter steps = new PrintWriter(node.outputWriter(UTF_8), true);

  ExTester() throws IOException {
    run("attach");
  }

  private String run(String... step) {
    steps.println(Json.write(List.of(step)));
    try {
      String answer = node.inputReader(UTF_8).readLine();
      if (answer == null) {
        throw new IllegalStateException("ExTester failed in " + step[0]);
      }
      return Json.parse(answer).asText();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void palette(String title) {
    run("palette", title);
  }

  @Override
  public void expectStatus(String text) {
    run("expectStatus", text);
  }

  @Override
  public void quickOpen(String file) {
    run("quickOpen", file);
  }

  @Override
  public String read() {
    return run("read");
  }

  @Override
  public void replace(String text) {
    run("replace", text);
  }

  @Override
  public void save() {
    run("save");
  }

  @Override
  public void greet(String name) {
    run("greet", name);
  }

  @Override
  public void closeEditors() {
    run("closeEditors");
  }

  @Override
  public void close() {
    try (editor) {
      steps.close();
      node.onExit().join();
    }
  }
}
