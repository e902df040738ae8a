package dev.cathode.vscode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.script.UserScript;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.vscode.internal.bridge.Bridge;
import dev.cathode.vscode.internal.profile.UserSetting;
import dev.cathode.vscode.internal.window.EditorWindow;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The real {@code vscode} API, in the process that runs the extensions.
 *
 * <p>A {@link Path} or {@link URI} among the arguments arrives as a {@code vscode.Uri}. Results are
 * plain Java values, with a {@code Uri} as its text. A failure carries its JavaScript stack.
 */
public final class ExtensionHost {
  private final Bridge bridge;
  private final Driver driver;

  ExtensionHost(EditorWindow window) {
    this.bridge = window.bridge();
    this.driver = window.driver();
  }

  /**
   * Runs an expression or statements in which {@code vscode} and {@code require} are defined, or a
   * function such as {@code (vscode, name) => …} that is given the API and then the arguments. A
   * promise is waited for.
   */
  public @Nullable Object evaluate(String js, @Nullable Object... args) {
    return Json.toPlain(run(js, args));
  }

  /** As {@link #evaluate(String, Object...)}, with the result bound to a class such as a record. */
  public <T> @Nullable T evaluate(Class<T> type, String js, @Nullable Object... args) {
    return UserScript.bind(run(js, args), type);
  }

  /** Runs a script until its value is truthy, and gives that value. Throwing counts as falsy. */
  public @Nullable Object waitFor(String js, @Nullable Object... args) {
    return await(
        Phrases.quote(js),
        "to be truthy",
        () -> {
          JsonNode outcome = bridge.call("commands.check", js, args);
          if (outcome.has("seen")) {
            throw new NotYet(outcome.path("seen").asText());
          }
          return Json.toPlain(outcome.path("value"));
        });
  }

  /**
   * Activates an extension, given as {@code publisher.name}, whatever its activation events.
   *
   * @throws dev.cathode.CathodeException if its activation fails
   */
  public void activate(String extensionId) {
    driver.step("Activate " + extensionId, () -> bridge.call("host.activate", extensionId));
  }

  /**
   * Whether an extension has been activated.
   *
   * @throws dev.cathode.CathodeException if its activation has failed
   */
  public boolean isActive(String extensionId) {
    return bridge.call("host.isActive", extensionId).asBoolean();
  }

  /**
   * Waits until one of its own activation events has activated an extension.
   *
   * @throws dev.cathode.CathodeException if its activation fails
   */
  public void waitForActivation(String extensionId) {
    await(
        "the extension " + extensionId,
        "to be active",
        () -> {
          if (!isActive(extensionId)) {
            throw new NotYet(
                "it was not. Its activation events are "
                    + bridge.call("host.activationEvents", extensionId));
          }
          return true;
        });
  }

  /** The value that a setting has for extensions. */
  public @Nullable Object setting(String key) {
    return Json.toPlain(bridge.call("host.setting", key));
  }

  /** Changes a user setting, or with null removes it, and returns once extensions see that. */
  public void setSetting(String key, @Nullable Object value) {
    driver.step(
        "Set " + key, () -> bridge.call("host.setSetting", key, UserSetting.of(value).value()));
  }

  /** The problems that are reported now, in all files. */
  public List<Diagnostic> diagnostics() {
    return diagnosticsIn(bridge.call("host.diagnostics"));
  }

  /** The problems that are reported now in one file of the workspace. */
  public List<Diagnostic> diagnostics(String path) {
    return diagnosticsIn(
        bridge.call("host.diagnostics", Path.of(bridge.call("files.find", path).asText())));
  }

  /** Waits until a file has a problem whose message contains the text, and gives the first. */
  public Diagnostic waitForDiagnostic(String path, String messagePart) {
    return await(
        path,
        "to have the problem " + Phrases.quote(messagePart),
        () -> {
          List<Diagnostic> all = diagnostics(path);
          return all.stream()
              .filter(problem -> problem.message().contains(messagePart))
              .findFirst()
              .orElseThrow(() -> new NotYet("it had " + all));
        });
  }

  /** All that has been written to an output channel, also before it was last cleared. */
  public String output(String channel) {
    return waitForOutput(channel, "");
  }

  /** Waits until an output channel contains the text, and gives all of it. */
  public String waitForOutput(String channel, String part) {
    return await(
        "the output channel " + Phrases.quote(channel),
        part.isEmpty() ? "to exist" : "to contain " + Phrases.quote(part),
        () -> {
          JsonNode output = bridge.call("host.output", channel);
          String text = output.path("text").asText();
          if (output.has("known")) {
            throw new NotYet("the channels were " + Json.texts(output.path("known")));
          }
          if (!text.contains(part)) {
            throw new NotYet(
                "it ended in " + Phrases.quote(text.substring(Math.max(0, text.length() - 200))),
                text,
                () -> "");
          }
          return text;
        });
  }

  private JsonNode run(String js, @Nullable Object[] args) {
    return driver.step(
        "Evaluate " + Phrases.quote(js) + " in " + this,
        () -> bridge.call("commands.evaluate", js, args));
  }

  private <T extends @Nullable Object> T await(String subject, String goal, Supplier<T> attempt) {
    return driver.step(
        "Wait for " + subject + " " + goal,
        () -> driver.until(new Expectation(subject, goal), attempt));
  }

  private static List<Diagnostic> diagnosticsIn(JsonNode list) {
    return List.of(Json.MAPPER.convertValue(list, Diagnostic[].class));
  }

  @Override
  public String toString() {
    return "the extension host";
  }
}
