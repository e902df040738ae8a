package dev.cathode.cli;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Resources;
import dev.cathode.tools.AgentTools;
import dev.cathode.tools.AppTarget;
import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.files.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description =
        "Run Java statements with app, page, tools and, in VS Code, editor and workbench in scope.")
final class RunCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The statements. Default: stdin.")
  private @Nullable Path file;

  @Option(
      names = "--helpers",
      paramLabel = "FILE",
      description = "What to load first. Default: ~/.cathode/helpers.jsh, which is yours to edit.")
  private @Nullable Path helpers;

  @Mixin private TargetOptions target = new TargetOptions();

  RunCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    AppTarget chosen = target.target().resumed();
    if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
      throw new CathodeException(
          "cathode run needs a JDK, and "
              + System.getProperty("java.home")
              + " is only a Java runtime.");
    }
    boolean fromStdin = file == null || file.toString().equals("-");
    String name = fromStdin ? "stdin" : String.valueOf(file);
    String statements =
        fromStdin ? UserText.read(console.in(), name) : UserText.read(Objects.requireNonNull(file));
    Path helpersFile = helpers != null ? helpers : ownHelpers();
    String helperText = UserText.read(helpersFile);
    try (AgentTools tools = AgentTools.on(chosen);
        JavaShell shell = new JavaShell(tools, console)) {
      shell.load(
          "the handles", shipped("handles.jsh") + (tools.isEditor() ? shipped("editor.jsh") : ""));
      shell.load(helpersFile.toString(), helperText);
      shell.load(name, statements);
      shell.run().ifPresent(console.out()::println);
    }
    return 0;
  }

  private Path ownHelpers() throws IOException {
    Path own = new Home(target.settings()).helpers();
    if (!Files.exists(own)) {
      Home.privateFolder(Objects.requireNonNull(own.getParent()));
      Files.writeString(own, shipped("helpers.jsh"));
    }
    return own;
  }

  private static String shipped(String name) {
    return Resources.text(RunCommand.class, name);
  }
}
