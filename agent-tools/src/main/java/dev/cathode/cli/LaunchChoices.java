package dev.cathode.cli;

import dev.cathode.CathodeException;
import dev.cathode.tools.AppTarget;
import dev.cathode.vscode.VsCodeOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What to start a target with. */
final class LaunchChoices {
  @Option(
      names = "--extension",
      paramLabel = "PATH",
      order = 60,
      description = "VS Code: an extension's folder or .vsix. Repeatable.")
  private List<Path> extensions = new ArrayList<>();

  @Option(
      names = "--workspace",
      paramLabel = "PATH",
      order = 61,
      description = "VS Code: the folder to open a private copy of.")
  private @Nullable Path workspace;

  @Option(
      names = "--in-place",
      order = 62,
      description = "VS Code: open the workspace itself, so that changes stay.")
  private boolean inPlace;

  @Option(
      names = "--setting",
      paramLabel = "KEY=VALUE",
      order = 63,
      converter = Assignment.class,
      description = "VS Code: a user setting. Repeatable.")
  private List<String> userSettings = new ArrayList<>();

  @Option(
      names = "--profile",
      paramLabel = "FOLDER",
      order = 70,
      description = "A user data folder to use and keep. VS Code starts from a copy.")
  private @Nullable Path profile;

  @Option(
      names = "--arg",
      paramLabel = "ARGUMENT",
      order = 71,
      description = "An argument for the program, as in --arg=--lang=de. Repeatable.")
  private List<String> args = new ArrayList<>();

  @Option(
      names = "--env",
      paramLabel = "NAME=VALUE",
      order = 72,
      description = "An environment variable for it. Repeatable.")
  private Map<String, String> env = new LinkedHashMap<>();

  /** Refuses a setting that is not written as one before anything is started. */
  static final class Assignment implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      try {
        VsCodeOptions.defaults().withUserSettings(text);
      } catch (CathodeException e) {
        throw new TypeConversionException(e.getMessage());
      }
      return text;
    }
  }

  boolean concernEditor() {
    return !extensions.isEmpty() || workspace != null || inPlace || !userSettings.isEmpty();
  }

  boolean lacksWorkspace() {
    return inPlace && workspace == null;
  }

  boolean concernLaunch() {
    return hasProfile() || !args.isEmpty() || !env.isEmpty();
  }

  List<Path> extensions() {
    return extensions;
  }

  boolean hasProfile() {
    return profile != null;
  }

  AppTarget applyTo(AppTarget plain) {
    AppTarget target =
        plain
            .withArgs(args.toArray(String[]::new))
            .withExtensions(extensions.toArray(Path[]::new))
            .withUserSettings(userSettings.toArray(String[]::new));
    for (Map.Entry<String, String> variable : env.entrySet()) {
      target = target.withEnv(variable.getKey(), variable.getValue());
    }
    if (workspace != null) {
      target = inPlace ? target.withWorkspaceInPlace(workspace) : target.withWorkspace(workspace);
    }
    return profile == null ? target : target.withProfile(profile);
  }
}
