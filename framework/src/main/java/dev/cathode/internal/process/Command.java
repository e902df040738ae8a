package dev.cathode.internal.process;

import dev.cathode.internal.support.Platform;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A program to run.
 *
 * @param name what messages call it, such as {@code The app}
 * @param environment all of its variables; nothing else is inherited
 */
public record Command(
    String name, List<String> arguments, Map<String, String> environment, @Nullable Path folder) {
  private static final Logger LOG = LoggerFactory.getLogger(Command.class);

  /** These would turn Electron into plain Node, or load the test runner's modules into it. */
  private static final List<String> NOT_INHERITED = List.of("ELECTRON_RUN_AS_NODE", "NODE_OPTIONS");

  public Command {
    arguments = List.copyOf(arguments);
    environment = Map.copyOf(environment);
  }

  /** The JDK puts quotes round an argument, but leaves those in it for the program to swallow. */
  List<String> argumentsForWindows() {
    return arguments.stream().map(each -> each.replaceAll("(\\\\*)\"", "$1$1\\\\\"")).toList();
  }

  /** Keeps the credentials among its variables and {@code --name=value} options out of reports. */
  void hideCredentials(Timeline timeline) {
    environment.forEach(timeline::hideIfCredential);
    for (String argument : arguments) {
      int equals = argument.indexOf('=');
      if (equals > 0) {
        timeline.hideIfCredential(argument.substring(0, equals), argument.substring(equals + 1));
      }
    }
  }

  /** A changeable copy of the JVM's variables, less those that would derail Electron or Node. */
  public static Map<String, String> inheritedEnvironment(Timeline timeline) {
    // On Windows a PATH that is set must replace the Path that is inherited.
    Map<String, String> environment =
        Platform.current() == Platform.WINDOWS
            ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER)
            : new HashMap<>();
    environment.putAll(System.getenv());
    for (String name : NOT_INHERITED) {
      if (environment.remove(name) != null) {
        String note =
            name + " is not passed on to the app. Set it in the launch options if needed.";
        LOG.info(note);
        timeline.log("cathode", LogLine.Level.INFO, note);
      }
    }
    return environment;
  }
}
