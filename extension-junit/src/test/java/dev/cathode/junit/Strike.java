package dev.cathode.junit;

import static org.awaitility.Awaitility.await;

import dev.cathode.app.Processes;
import dev.cathode.app.StallingChat;
import dev.cathode.chat.AgentChat;
import dev.cathode.config.Settings;
import dev.cathode.internal.support.Threads;
import dev.cathode.internal.wait.Waiter;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.internal.bridge.HostReply;
import dev.cathode.vscode.internal.install.Editor;
import dev.cathode.vscode.internal.install.Editors;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** A signal to one process of a test's own editor, at one stage of the test. */
record Strike(String signal, Victim victim, Moment moment) {
  static final String EXTENSION = "src/test/resources/extensions/busy";

  enum Victim {
    HOST,
    SERVER
  }

  enum Moment {
    LAUNCH,
    CALL,
    WAIT,
    TURN,
    TEARDOWN
  }

  /** Both signals to each process that this kind of editor has: a desktop editor has no server. */
  static Stream<Strike> during(Moment... moments) {
    boolean hasServer =
        Editors.find(null, null, Settings.fromSystem()).kind() == Editor.Kind.CODE_SERVER;
    return Stream.of(Victim.values())
        .filter(victim -> victim == Victim.HOST || hasServer)
        .flatMap(
            victim ->
                Stream.of("KILL", "STOP")
                    .flatMap(
                        signal ->
                            Stream.of(moments).map(moment -> new Strike(signal, victim, moment))));
  }

  /** What the failure must say. */
  String cause() {
    boolean killed = signal.equals("KILL");
    return switch (victim) {
      case HOST -> killed ? "The extension host has crashed" : "The extension host is frozen";
      case SERVER -> killed ? "code-server was ended by signal 9" : "code-server is frozen";
    };
  }

  long pidIn(Workbench workbench) {
    return workbench
        .extensionHost()
        .evaluate(Long.class, victim == Victim.HOST ? "process.pid" : "process.ppid");
  }

  void hit(long pid) throws IOException, InterruptedException {
    Processes.signal(signal, pid);
  }

  /** Begins something that never ends by itself, and strikes once this thread waits for it. */
  void endure(Workbench workbench) {
    long pid = pidIn(workbench);
    // The server's end must be noticed without a timeout.
    boolean atOnce = victim == Victim.SERVER && signal.equals("KILL");
    Duration timeout = atOnce ? Duration.ofDays(1) : Duration.ofSeconds(5);
    Runnable endless =
        switch (moment) {
          case CALL -> () -> workbench.executeCommand("busy.work");
          case WAIT -> () -> workbench.locator("#never").withTimeout(timeout).click();
          case TURN -> {
            AgentChat chat =
                AgentChat.in(workbench.webview("busy.chat"), StallingChat.PROFILE).send("Hello");
            chat.withTimeout(Duration.ofMinutes(1)).awaitUntil(turn -> !turn.answer().isEmpty());
            yield () -> chat.withTimeout(timeout).awaitTurn().assertThat().isCompleted();
          }
          case LAUNCH, TEARDOWN -> throw new IllegalStateException(moment + " is outside a test");
        };
    Thread test = Thread.currentThread();
    Threads.start(
        "strike",
        new FutureTask<>(
            () -> {
              await().pollDelay(Duration.ZERO).until(() -> waits(test));
              hit(pid);
              return null;
            }));
    endless.run();
  }

  private static boolean waits(Thread thread) {
    Set<String> waiting = Set.of(Waiter.class.getName(), HostReply.class.getName());
    return Stream.of(thread.getStackTrace())
        .anyMatch(frame -> waiting.contains(frame.getClassName()));
  }

  @Override
  public String toString() {
    return signal + " " + victim + " in " + moment;
  }
}
