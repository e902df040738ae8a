package dev.cathode.cli;

import dev.cathode.CathodeException;
import dev.cathode.internal.install.Folders;
import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.log.OperationLog;
import dev.cathode.tools.internal.log.Subject;
import dev.cathode.tools.internal.log.TestExport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Turn an operation log into a JUnit test.")
final class ExportCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      arity = "0..1",
      paramLabel = "LOG",
      description = "The log's folder. Default: the one that was last written to.")
  private @Nullable Path log;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The Java file to create. Default: stdout.")
  private @Nullable Path output;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description =
          "The class, with its package. Default: as the output's path says, or RecordedTest.")
  private @Nullable String className;

  @Option(
      names = "--module",
      paramLabel = "FOLDER",
      description =
          "What paths are made relative to. Default: the folder above the output's src/test/java.")
  private @Nullable Path module;

  @Option(
      names = "--app",
      paramLabel = "PATH",
      description = "Let the test launch this app, in place of the log's target.")
  private @Nullable Path app;

  @Option(names = "--executable", paramLabel = "PATH", description = "Likewise, a packaged app.")
  private @Nullable Path executable;

  @Mixin private SettingsOption settings = new SettingsOption();

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (app != null && executable != null) {
      throw settings.refuse("Give either --app or --executable.");
    }
    if (output != null && (Files.exists(output) || !output.toString().endsWith(".java"))) {
      throw settings.refuse(output + " must be a .java file that does not exist yet.");
    }
    OperationLog.Contents contents = OperationLog.read(log != null ? log : latestLog());
    Subject subject =
        app != null
            ? contents.subject().launching(Subject.Kind.APP, app)
            : executable != null
                ? contents.subject().launching(Subject.Kind.EXECUTABLE, executable)
                : contents.subject();
    Optional<Path> file =
        Optional.ofNullable(output).map(path -> path.toAbsolutePath().normalize());
    Optional<Path> sources =
        file.flatMap(
            path ->
                Folders.upFrom(path)
                    .filter(folder -> folder.endsWith("src/test/java"))
                    .findFirst());
    TestExport test =
        new TestExport(
            subject,
            contents.operations(),
            Optional.ofNullable(module)
                .or(() -> sources.map(folder -> folder.resolve("../../.."))));
    String source =
        test.source(
            className != null
                ? className
                : file.map(path -> classAt(path, sources)).orElse("RecordedTest"));
    if (file.isPresent()) {
      Files.createDirectories(Objects.requireNonNull(file.get().getParent()));
      console.out().println(Files.writeString(file.get(), source));
    } else {
      console.out().print(source);
    }
    test.advice(source).forEach(console.err()::println);
    return 0;
  }

  private static String classAt(Path file, Optional<Path> sources) {
    Path relative = sources.map(folder -> folder.relativize(file)).orElseGet(file::getFileName);
    return FilenameUtils.removeExtension(relative.toString()).replace(File.separatorChar, '.');
  }

  private Path latestLog() {
    Path logs = new Home(settings.settings()).logs();
    return Folders.in(logs).stream()
        .map(folder -> folder.resolve(OperationLog.FILE))
        .filter(Files::isRegularFile)
        .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
        .orElseThrow(
            () ->
                new CathodeException(
                    "There is no log in " + logs + ". Name the folder that was given as --log."));
  }
}
