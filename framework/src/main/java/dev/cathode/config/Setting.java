package dev.cathode.config;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.WebAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one definition of a setting: its key, its type and its default.
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
  private static final Map<String, Setting<?>> BY_KEY = new TreeMap<>();

  /** The Electron runtime's executable. */
  public static final Setting<Path> ELECTRON = define("electron", Values::path, null);

  /** A desktop VS Code or code-server executable. */
  public static final Setting<Path> VSCODE = define("vscode", Values::path, null);

  /** The Chromium browser's executable, in place of the first on PATH. */
  public static final Setting<Path> BROWSER = define("browser", Values::path, null);

  /** The agent tools' folder, in place of {@code ~/.cathode}. */
  public static final Setting<Path> TOOLS_HOME = define("tools.home", Values::path, null);

  /** The debugging address that the {@code cathode} command uses when it is given no target. */
  public static final Setting<String> ATTACH = define("attach", text -> text, null);

  /** The Electron version for an app that has none in {@code node_modules}. */
  public static final Setting<String> ELECTRON_VERSION =
      define("electron.version", text -> text, "41.1.0");

  /** Where Electron is downloaded from, in place of its GitHub releases. */
  public static final Setting<URI> ELECTRON_MIRROR =
      define("electron.mirror", WebAddress::parse, null);

  /** The VS Code version: {@code stable}, {@code insiders} or one such as {@code 1.99}. */
  public static final Setting<String> VSCODE_VERSION = define("vscode.version", text -> text, null);

  /** A profile of which each editor starts from a copy. */
  public static final Setting<Path> VSCODE_PROFILE = define("vscode.profile", Values::path, null);

  /** A JSON file that replaces some of the selectors for VS Code's own DOM. */
  public static final Setting<Path> VSCODE_SELECTORS =
      define("vscode.selectors", Values::path, null);

  /** Where VS Code is downloaded from. */
  public static final Setting<URI> VSCODE_MIRROR =
      define("vscode.mirror", WebAddress::parse, "https://update.code.visualstudio.com");

  /** The proxy for downloads, in place of the one that the environment or the JVM names. */
  public static final Setting<String> PROXY = define("proxy", text -> text, null);

  /** The folder for downloaded runtimes, in place of the user's cache folder. */
  public static final Setting<Path> CACHE = define("cache", Values::path, null);

  /** The time that a download may go without receiving anything. */
  public static final Setting<Duration> DOWNLOAD_TIMEOUT =
      define("timeout.download", Values::duration, "30s");

  /** Whether Chromium's sandbox is on. It is always off as root. */
  public static final Setting<Boolean> SANDBOX = define("sandbox", Values::flag, "true");

  /** How a launched app is reached: {@code pipe}, where there is one, or {@code websocket}. */
  public static final Setting<String> TRANSPORT =
      define("transport", Values.oneOf("pipe", "websocket"), "pipe");

  /**
   * On Linux, {@code auto} starts Xvfb only when there is no display; {@code virtual} always does.
   */
  public static final Setting<String> DISPLAY =
      define("display", Values.oneOf("auto", "virtual"), "auto");

  /** The attribute that {@code getByTestId} reads. */
  public static final Setting<String> TEST_ID_ATTRIBUTE =
      define("testIdAttribute", text -> text, "data-testid");

  /** The time to open a connection. */
  public static final Setting<Duration> CONNECT_TIMEOUT =
      define("timeout.connect", Values::duration, "10s");

  /** The time for one protocol call or command. */
  public static final Setting<Duration> COMMAND_TIMEOUT =
      define("timeout.command", Values::duration, "20s");

  /** The time for an action, an assertion or a wait. */
  public static final Setting<Duration> ACTION_TIMEOUT =
      define("timeout.action", Values::duration, "10s");

  /** The time for an app or editor to start. */
  public static final Setting<Duration> LAUNCH_TIMEOUT =
      define("timeout.launch", Values::duration, "60s");

  /** The time for one chat turn. */
  public static final Setting<Duration> TURN_TIMEOUT =
      define("timeout.turn", Values::duration, "300s");

  /** The folder for reports. */
  public static final Setting<Path> REPORTS = define("reports", Values::path, "target/cathode");

  /** Which tests get pictures in their reports; with {@code off} no report is written at all. */
  public static final Setting<String> EVIDENCE =
      define("evidence", Values.oneOf("always", "on-failure", "off"), "always");

  /** Whether reports have a filmstrip of the window. */
  public static final Setting<Boolean> FILMSTRIP = define("filmstrip", Values::flag, "true");

  /** Which tests get a video. */
  public static final Setting<String> VIDEO =
      define("video", Values.oneOf("always", "on-failure", "off"), "off");

  /** The program that encodes videos. */
  public static final Setting<Path> FFMPEG = define("ffmpeg", Values::path, "ffmpeg");

  /** Whether results are written for Allure. */
  public static final Setting<Boolean> ALLURE = define("allure", Values::flag, "true");

  /** Whether a run in GitHub Actions writes a job summary and annotations. */
  public static final Setting<Boolean> GITHUB = define("github", Values::flag, "true");

  /** The longest time that a failed test's app stays open, for looking around. */
  public static final Setting<Duration> KEEP_OPEN = define("keepOpen", Values::duration, null);

  /** A name that the JVMs of one run share, where Cathode cannot tell that they belong together. */
  public static final Setting<String> RUN = define("run", text -> text, null);

  /** The part of the suite to run, such as {@code 2/4}. */
  public static final Setting<Shard> SHARD = define("shard", Shard::parse, null);

  /** An earlier run's {@code report.json}, by whose durations the shards are balanced. */
  public static final Setting<Path> SHARD_DURATIONS = define("shard.durations", Values::path, null);

  /** The folder of the pictures that {@code matchesScreenshot} compares with. */
  public static final Setting<Path> BASELINES =
      define("baselines", Values::path, "src/test/screenshots");

  /** Whether {@code matchesScreenshot} writes the baselines that are missing or differ. */
  public static final Setting<Boolean> UPDATE_BASELINES =
      define("baselines.update", Values::flag, "false");

  private final String key;
  private final Function<String, T> parser;
  private final @Nullable String defaultText;

  private Setting(String key, Function<String, T> parser, @Nullable String defaultText) {
    this.key = key;
    this.parser = parser;
    this.defaultText = defaultText;
  }

  private static <T> Setting<T> define(
      String name, Function<String, T> parser, @Nullable String defaultText) {
    Setting<T> setting = new Setting<>("cathode." + name, parser, defaultText);
    BY_KEY.put(setting.key, setting);
    return setting;
  }

  /** Every setting, by key. */
  public static Map<String, Setting<?>> all() {
    return Collections.unmodifiableMap(BY_KEY);
  }

  /** The configuration parameter, such as {@code cathode.timeout.action}. */
  public String key() {
    return key;
  }

  /** The environment variable, such as {@code CATHODE_TIMEOUT_ACTION}. */
  public String variable() {
    return key.replace('.', '_').toUpperCase(Locale.ROOT);
  }

  Optional<String> defaultText() {
    return Optional.ofNullable(defaultText);
  }

  T parse(String text) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new CathodeException(
          key + " is " + Phrases.quote(WebAddress.redact(text)) + ": " + e.getMessage(), e);
    }
  }

  @Override
  public String toString() {
    return key;
  }
}
