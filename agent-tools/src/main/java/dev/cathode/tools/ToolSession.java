package dev.cathode.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.cdp.Subscription;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Json;
import dev.cathode.page.Dialog;
import dev.cathode.page.Page;
import dev.cathode.timeline.Entry;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.log.Operation;
import dev.cathode.tools.internal.log.OperationLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the calls on one target share: the app, its current window, the refs and the log. */
final class ToolSession implements AutoCloseable {
  private final AppTarget target;
  private final Settings settings;
  private final Home home;
  private final Timeline timeline = new Timeline();
  private final List<String> notes = new ArrayList<>();
  private final List<String> windowChanges = new ArrayList<>();
  private final Optional<Path> memoryFile;
  private final Memory memory;
  private final RefBook refs;
  private final AppLink link;
  private final OpenWindows windows;
  private @Nullable OperationLog log;
  private Subscription dialogAnswer = () -> {};

  ToolSession(AppTarget target) {
    this.target = target;
    settings = target.settings();
    home = new Home(settings);
    memoryFile =
        target.isResumed() ? Optional.of(Memory.fileFor(home, target.address())) : Optional.empty();
    memory = memoryFile.map(Memory::read).orElseGet(Memory::blank);
    refs = new RefBook(memory);
    link = new AppLink(target, timeline, notes::add);
    windows = new OpenWindows(memory.window(), notes::add, windowChanges::add);
  }

  Page page() {
    return windows.page(link.app());
  }

  Finder finder() {
    return new Finder(page(), refs);
  }

  AppLink link() {
    return link;
  }

  OpenWindows windows() {
    return windows;
  }

  RefBook refs() {
    return refs;
  }

  Settings settings() {
    return settings;
  }

  Home home() {
    return home;
  }

  void note(String text) {
    notes.add(text);
  }

  Timeline timeline() {
    return timeline;
  }

  /** Answers dialogs in this way until the next action, since one may open after a call returns. */
  void answerDialogs(Consumer<Dialog> answer) {
    dialogAnswer = page().onDialog(answer);
  }

  void dismissDialogs() {
    dialogAnswer.close();
  }

  OperationLog log() {
    if (log == null) {
      boolean sameRun = pid() == memory.pid() && !memory.log().isEmpty();
      Path folder = target.log().orElseGet(() -> sameRun ? Path.of(memory.log()) : home.newLog());
      log = new OperationLog(folder, target.subject(), timeline);
    }
    return log;
  }

  private long pid() {
    return link.current().map(ElectronApp::pid).orElse(memory.pid());
  }

  /** Ends a call: gives its result, and writes it down with what the timeline has gathered. */
  ToolResult finish(String tool, Call call, @Nullable Object data, @Nullable String error) {
    link.current().ifPresent(windows::announceNew);
    List<String> output = new ArrayList<>();
    for (Entry entry : timeline.drain()) {
      if (entry instanceof LogLine line) {
        output.add(line.source() + ": " + line.text());
        if (line.source().equals("dialog")) {
          notes.add(
              "A dialog opened: "
                  + line.text()
                  + ". It is dismissed unless the call says dialog: accept.");
        }
      }
    }
    List<String> code = new ArrayList<>(windowChanges);
    code.addAll(error == null ? call.code() : List.of());
    windowChanges.clear();
    try {
      JsonNode result =
          Json.MAPPER.valueToTree(new ToolResult(error == null, data, error, notes).toMap());
      long millis = Duration.between(call.time(), Instant.now()).toMillis();
      log()
          .append(
              new Operation(
                  call.time().toString(),
                  millis,
                  tool,
                  call.loggedArguments(),
                  result,
                  code,
                  output));
      if (memoryFile.isPresent()) {
        remembered().write(memoryFile.get());
      }
    } catch (IOException | CathodeException e) {
      // The call has had its effect, so its result must still reach the caller.
      notes.add("The call could not be written down: " + e);
    }
    ToolResult result = new ToolResult(error == null, data, error, List.copyOf(notes));
    notes.clear();
    return result;
  }

  private Memory remembered() {
    return new Memory(
        Memory.VERSION,
        memory.issuer(),
        refs.next(),
        refs.labels(),
        windows.currentId(),
        pid(),
        log().folder().toString());
  }

  @Override
  public void close() {
    link.close();
  }
}
