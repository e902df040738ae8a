package dev.cathode.internal.driver;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.protocol.Connection;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.protocol.Session;
import dev.cathode.internal.script.Script;
import dev.cathode.internal.script.World;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Attaches to every window and frame as it appears, and prepares it before its scripts run. */
public final class Targets {
  private static final Set<String> DOCUMENTS = Set.of("page", "webview", "iframe");

  /** Workers wait for the debugger even if a filter leaves them out, so all are attached to. */
  private static final Map<String, ?> AUTO_ATTACH =
      Map.of("autoAttach", true, "waitForDebuggerOnStart", true, "flatten", true);

  private final Connection connection;
  private final Waiter waiter;

  /** Unique, because the worlds of an earlier or a second client are reported too. */
  private final String worldName = "cathode-" + Long.toHexString(new Random().nextLong());

  private final Contexts contexts;
  private final List<Target> open = new CopyOnWriteArrayList<>();
  private final List<Consumer<Target>> preparations = new CopyOnWriteArrayList<>();

  private volatile @Nullable Target used;

  Targets(Connection connection, Waiter waiter) {
    this.connection = connection;
    this.waiter = waiter;
    this.contexts = new Contexts(worldName, waiter);
  }

  /** Runs on the reader thread for each new target, before it starts. It may only post. */
  public void prepareEach(Consumer<Target> preparation) {
    preparations.add(preparation);
  }

  /** Makes the script run in the isolated world of every document, before the page's own. */
  public void runInEachDocument(Script script) {
    prepareEach(
        target -> {
          // Running it at once in a frame that awaits its first document crashes Electron 36.
          addScript(target, script, !target.beganEmpty());
          if (target.beganEmpty()) {
            target
                .session()
                .post("Page.getFrameTree", Map.of())
                .track(tree -> runIfMissed(target, script, tree));
          }
        });
  }

  private void runIfMissed(Target target, Script script, JsonNode tree) {
    boolean committed = !Set.of("", ":").contains(tree.at("/frameTree/frame/url").asText());
    if (committed && contexts.of(target.id(), true).isEmpty()) {
      addScript(target, script, true)
          .track(
              added ->
                  target
                      .session()
                      .post(
                          "Page.removeScriptToEvaluateOnNewDocument",
                          Map.of("identifier", added.path("identifier"))));
    }
  }

  private Reply addScript(Target target, Script script, boolean runAtOnce) {
    return target
        .session()
        .post(
            "Page.addScriptToEvaluateOnNewDocument",
            Map.of(
                "source",
                script.expression(),
                "worldName",
                worldName,
                "runImmediately",
                runAtOnce));
  }

  /** Starts attaching. The reply comes once the app is up. */
  public Reply start() {
    return attachThrough(connection.root(), null);
  }

  private Reply attachThrough(Session session, @Nullable Target parent) {
    session.track("Target.attachedToTarget", event -> attached(event, parent));
    session.track("Target.detachedFromTarget", event -> detached(event.path("sessionId").asText()));
    return session.post("Target.setAutoAttach", AUTO_ATTACH);
  }

  private void attached(JsonNode event, @Nullable Target parent) {
    JsonNode info = event.path("targetInfo");
    Session session = connection.session(event.path("sessionId").asText());
    boolean known = open.stream().anyMatch(t -> t.id().equals(info.path("targetId").asText()));
    if (known || !DOCUMENTS.contains(info.path("type").asText())) {
      // The user's own Target.attachToTarget ends up here too, and that session is theirs.
      Reply resumed = session.post("Runtime.runIfWaitingForDebugger", Map.of());
      if (info.path("type").asText().equals("service_worker")
          && event.path("waitingForDebugger").asBoolean()) {
        // A session would keep it alive.
        Session through = parent == null ? connection.root() : parent.session();
        resumed.track(
            done -> through.post("Target.detachFromTarget", Map.of("sessionId", session.id())));
      }
      return;
    }
    Target target = new Target(info, session, parent);
    watch(target);
    contexts.watch(target);
    session.post("Page.enable", Map.of());
    if (target.url().isEmpty()) {
      session.post("Page.getFrameTree", Map.of()).track(tree -> catchUp(target, tree));
    }
    session.post("Page.setLifecycleEventsEnabled", Map.of("enabled", true));
    session.post("Runtime.enable", Map.of());
    session.post("Runtime.addBinding", Map.of("name", World.WAKE_BINDING));
    if (parent == null) {
      // With no window manager, or several windows, the page would otherwise think it is unfocused.
      session.post("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }
    preparations.forEach(preparation -> preparation.accept(target));
    // After the other listeners, so that a crash is on record by the time a call fails of it.
    watchForCrashes(target);
    attachThrough(session, target);
    session.post("Runtime.runIfWaitingForDebugger", Map.of());
    open.add(target);
    waiter.wake();
  }

  /** A window's first navigation can commit before its events are enabled. */
  private static void catchUp(Target target, JsonNode tree) {
    String url = tree.at("/frameTree/frame/url").asText();
    if (target.url().isEmpty() && !Set.of("", ":", "about:blank").contains(url)) {
      target.navigated(url + tree.at("/frameTree/frame/urlFragment").asText());
    }
  }

  private void watch(Target target) {
    Session session = target.session();
    session.track(
        "Page.frameNavigated",
        event -> {
          JsonNode frame = event.path("frame");
          if (frame.path("id").asText().equals(target.id())) {
            target.loaded(event.path("type").asText().equals("BackForwardCacheRestore"));
            target.navigated(frame.path("url").asText() + frame.path("urlFragment").asText());
          }
          waiter.wake();
        });
    session.track(
        "Page.navigatedWithinDocument",
        event -> {
          if (event.path("frameId").asText().equals(target.id())) {
            target.navigated(event.path("url").asText());
          }
          waiter.wake();
        });
    session.track(
        "Page.lifecycleEvent",
        event -> {
          if (event.path("frameId").asText().equals(target.id())
              && event.path("name").asText().equals("load")) {
            target.loaded(true);
          }
          waiter.wake();
        });
  }

  private void watchForCrashes(Target target) {
    Session session = target.session();
    session.track(
        "Inspector.targetCrashed",
        event -> {
          target.crashed(true);
          waiter.wake();
        });
    session.track(
        "Inspector.targetReloadedAfterCrash",
        event -> {
          contexts.forget(target);
          target.crashed(false);
        });
  }

  private void detached(String sessionId) {
    Session session = connection.session(sessionId);
    for (Target target : all()) {
      if (target.session() == session || target.window().session() == session) {
        open.remove(target);
        target.close();
        contexts.forget(target);
        connection.detach(target.session());
      }
    }
    connection.detach(session);
  }

  /** The open targets, oldest first. */
  public List<Target> all() {
    return List.copyOf(open);
  }

  /** Notes that a handle is at work in this window. */
  public void use(Target window) {
    used = window;
  }

  /** The window that a handle was last at work in, or if that has closed, the oldest one. */
  public Optional<Target> inUse() {
    return Optional.ofNullable(used)
        .filter(window -> !window.isClosed())
        .or(() -> open.stream().filter(Targets::isAppWindow).findFirst());
  }

  private static boolean isAppWindow(Target target) {
    return target.type().equals("page") && !target.url().startsWith("devtools:");
  }

  /** The page's own world in a frame. */
  public World mainWorld(String frameId) {
    return contexts.of(frameId, false).orElseThrow(Targets::noDocument);
  }

  /** Cathode's world in a frame: the same DOM, out of reach of the page's scripts. */
  public World isolatedWorld(String frameId) {
    return contexts.of(frameId, true).orElseThrow(Targets::noDocument);
  }

  /** Cathode's world in each frame of a window. */
  public List<World> isolatedWorldsIn(Target window) {
    return contexts.isolatedIn(window);
  }

  private static NotYet noDocument() {
    return new NotYet("its frame had no document");
  }
}
