package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.CathodeException;
import dev.cathode.LaunchException;
import dev.cathode.internal.support.Resources;
import dev.cathode.tools.AgentTools;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code cathode} command. */
@Command(
    name = "cathode",
    description = "Drives Electron apps, VS Code and Chromium, for agents and scripts.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
public final class Cathode {
  static final int FAILED = 1;
  static final int BAD_ARGUMENTS = 2;
  static final int NOT_STARTED = 3;

  private Cathode() {}

  /** Runs the command, and exits with its code. */
  public static void main(String[] args) {
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
    Console console =
        Console.of(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err));
    // Whatever a library prints must stay out of the JSON.
    System.setOut(console.err());
    System.exit(execute(console, args));
  }

  static int execute(Console console, String... args) {
    CommandLine line = new CommandLine(new Cathode());
    line.getCommandSpec().version("cathode " + version());
    Map<String, Supplier<Object>> all = subcommands(console);
    // Building every subcommand would take longer than most calls do.
    boolean one = args.length > 0 && all.containsKey(args[0]) && !args[0].equals("completion");
    all.keySet().removeIf(name -> one && !name.equals(args[0]));
    all.forEach((name, command) -> line.addSubcommand(name, command.get()));
    return line.setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        // A text such as "@ada" is not the name of a file of arguments.
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, given) -> refuse(e, given.length == 0, console))
        .setExecutionExceptionHandler((e, failed, parsed) -> report(e, console))
        .execute(args);
  }

  private static Map<String, Supplier<Object>> subcommands(Console console) {
    Map<String, Supplier<Object>> all = new LinkedHashMap<>();
    all.put("mcp", () -> new McpCommand(console));
    all.put("run", () -> new RunCommand(console));
    all.put("ask", () -> new AskCommand(console));
    all.put("open", () -> new OpenCommand(console));
    all.put("export", () -> new ExportCommand(console));
    all.put("skills", () -> new SkillsCommand(console));
    all.put("install", () -> new InstallCommand(console));
    all.put("doctor", () -> new DoctorCommand(console));
    all.put("merge", () -> new MergeCommand(console));
    all.put("completion", () -> new CompletionCommand(console));
    AgentTools.definitions().stream()
        .filter(tool -> !SkillsCommand.TOOLS.contains(tool.name()))
        .forEach(tool -> all.put(tool.name(), () -> new ToolCommand(tool, console).spec()));
    return all;
  }

  static String version() {
    return Resources.text(Cathode.class, "version.txt").strip();
  }

  private static int refuse(ParameterException e, boolean noArguments, Console console) {
    if (noArguments) {
      e.getCommandLine().usage(e.getCommandLine().getErr());
      return BAD_ARGUMENTS;
    }
    console.err().println(e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, e.getCommandLine().getErr());
    console
        .err()
        .println("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
    return BAD_ARGUMENTS;
  }

  private static int report(Exception e, Console console) throws Exception {
    if (!(e instanceof CathodeException || e instanceof IOException)) {
      throw e;
    }
    console.err().println(e instanceof IOException ? e.toString() : e.getMessage());
    return codeOf(e);
  }

  static int codeOf(Throwable failure) {
    return failure instanceof IllegalArgumentException
        ? BAD_ARGUMENTS
        : failure instanceof LaunchException ? NOT_STARTED : FAILED;
  }
}
