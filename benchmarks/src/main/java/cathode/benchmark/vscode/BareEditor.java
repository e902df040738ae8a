package cathode.benchmark.vscode;

import dev.cathode.config.Settings;
import dev.cathode.internal.install.ElectronRuntime;
import dev.cathode.internal.process.Command;
import dev.cathode.internal.process.Scratch;
import dev.cathode.internal.process.Supervised;
import dev.cathode.internal.support.Deadline;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.install.Editors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The editor on an empty profile, with the extension and with nothing attached. */
final class BareEditor implements AutoCloseable {
  private static final List<String> WINDOW =
      List.of(
          "--no-sandbox",
          "--disable-gpu",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

  private final Editor editor = Editors.find(null, null, Settings.fromSystem());
  private final Scratch home = Scratch.create();
  private final Map<String, String> environment = new HashMap<>(System.getenv());
  private final List<Supervised> started = new ArrayList<>();

  BareEditor(int activePort) throws IOException {
    Path extensions = home.path().resolve("extensions");
    Path workspace = home.path().resolve("notes");
    FileUtils.copyDirectory(new File(Counter.EXTENSION), extensions.resolve("counter").toFile());
    FileUtils.copyDirectory(new File(Counter.WORKSPACE), workspace.toFile());
    environment.put("HOME", home.path().toString());
    environment.put("ACTIVE_PORT", String.valueOf(activePort));
    List<String> common =
        List.of(
            "--user-data-dir=" + home.path().resolve("data"),
            "--extensions-dir=" + extensions,
            "--disable-telemetry",
            "--disable-workspace-trust",
            workspace.toString());
    if (editor.kind() == Editor.Kind.DESKTOP) {
      start(List.of(editor.executable().toString(), "--disable-updates"), WINDOW, common);
    } else {
      serve(common);
    }
  }

  private void serve(List<String> common) {
    environment.put("EXTENSIONS_GALLERY", "{}");
    environment.put("HASHED_PASSWORD", UUID.randomUUID().toString());
    List<String> server =
        List.of(
            editor.node().orElseThrow().toString(),
            editor.appRoot().resolve("../../out/node/entry.js").toString());
    String url =
        start(server, List.of("--bind-addr=127.0.0.1:0", "--disable-update-check"), common)
            .awaitLine(
                Pattern.compile("listening on (http://\\S+)"),
                "was listening",
                Deadline.after(Duration.ofMinutes(1)))
            .group(1);
    environment.put("EDITOR_URL", url);
    start(
        List.of(
            ElectronRuntime.standalone(Settings.fromSystem()).toString(),
            "apps/bare-window/main.js"),
        WINDOW,
        List.of("--user-data-dir=" + home.path().resolve("window")));
  }

  private Supervised start(List<String> program, List<String> options, List<String> more) {
    List<String> line = Stream.of(program, options, more).flatMap(List::stream).toList();
    Supervised process =
        Supervised.start(
            new Command("The editor", line, environment, null), "editor", new Timeline());
    started.add(process);
    return process;
  }

  @Override
  public void close() {
    started.forEach(Supervised::kill);
    home.close();
  }
}
