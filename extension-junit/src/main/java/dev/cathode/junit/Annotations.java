package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.app.LaunchOptions;
import dev.cathode.vscode.CopilotChat;
import dev.cathode.vscode.VsCodeOptions;
import java.lang.reflect.AnnotatedElement;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads {@link ElectronTest} and {@link VsCodeTest}. */
final class Annotations {
  private Annotations() {}

  /** What a class or method asks for: directly, by inheritance or by a composed annotation. */
  static Optional<Recipe> recipeOn(AnnotatedElement element) {
    Optional<ElectronTest> electron = AnnotationSupport.findAnnotation(element, ElectronTest.class);
    Optional<VsCodeTest> editor = AnnotationSupport.findAnnotation(element, VsCodeTest.class);
    if (electron.isPresent() && editor.isPresent()) {
      throw new CathodeException(element + " has both @ElectronTest and @VsCodeTest. Keep one.");
    }
    return electron.map(Annotations::recipe).or(() -> editor.map(Annotations::recipe));
  }

  static boolean standOn(AnnotatedElement element) {
    return AnnotationSupport.isAnnotated(element, ElectronTest.class)
        || AnnotationSupport.isAnnotated(element, VsCodeTest.class);
  }

  private static Recipe recipe(ElectronTest test) {
    return Recipe.electron(test, context -> options(test, placeholders(context)))
        .sharedBy(test.isolation());
  }

  private static Recipe recipe(VsCodeTest test) {
    return Recipe.vsCode(test, context -> options(test, placeholders(context)))
        .sharedBy(test.isolation())
        .inPlace(test.inPlace());
  }

  private static Placeholders placeholders(LaunchContext context) {
    // On Windows this ignores the case of a name, which the map of all variables does not.
    return new Placeholders(() -> context.model().url(), System::getenv);
  }

  private static LaunchOptions options(ElectronTest test, Placeholders text) {
    if (test.app().isBlank() == test.executable().isBlank()) {
      throw new CathodeException(
          "@ElectronTest needs exactly one of app (a folder or main script) and executable (a packaged app).");
    }
    LaunchOptions options =
        test.app().isBlank()
            ? LaunchOptions.executable(text.path(test.executable()))
            : LaunchOptions.app(text.path(test.app()));
    for (Map.Entry<String, String> variable : text.variables(test.env()).entrySet()) {
      options = options.withEnv(variable.getKey(), variable.getValue());
    }
    return options.withArgs(text.fill(test.args()));
  }

  private static VsCodeOptions options(VsCodeTest test, Placeholders text) {
    VsCodeOptions defaults = VsCodeOptions.defaults();
    VsCodeOptions options =
        (test.copilot() ? CopilotChat.enable(defaults) : defaults)
            .withExtensions(Stream.of(test.extension()).map(text::path).toArray(Path[]::new))
            .withUserSettings(text.fill(test.settings()))
            .withArgs(text.fill(test.args()));
    if (!test.workspace().isBlank()) {
      Path workspace = text.path(test.workspace());
      options =
          test.inPlace()
              ? options.withWorkspaceInPlace(workspace)
              : options.withWorkspace(workspace);
    } else if (test.inPlace()) {
      throw new CathodeException("@VsCodeTest has inPlace = true, but names no workspace.");
    }
    if (!test.version().isBlank()) {
      options = options.withVersion(text.fill(test.version()));
    }
    if (!test.profile().isBlank()) {
      options = options.withProfileTemplate(text.path(test.profile()));
    }
    for (Map.Entry<String, String> variable : text.variables(test.env()).entrySet()) {
      options = options.withEnv(variable.getKey(), variable.getValue());
    }
    return options;
  }
}
