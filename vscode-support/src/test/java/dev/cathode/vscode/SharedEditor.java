package dev.cathode.vscode;

import dev.cathode.LaunchException;
import dev.cathode.timeline.LogLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test the module's one editor, as a {@link VsCode}, {@link Workbench} or {@link Workspace}
 * parameter. The editor is reset before each test, and a failure leaves a screenshot in {@code
 * target/failures}.
 */
public final class SharedEditor
    implements BeforeEachCallback, ParameterResolver, AfterTestExecutionCallback {
  private static final ExtensionContext.Namespace NAMESPACE =
      ExtensionContext.Namespace.create(SharedEditor.class);

  private static final VsCodeOptions OPTIONS =
      VsCodeOptions.defaults()
          .withExtensions(
              Fixtures.path("probe"),
              Fixtures.path("broken"),
              Fixtures.path("parts"),
              Fixtures.path("editing"))
          .withWorkspace(Fixtures.path("workspace"))
          .withUserSettings("probe.release=1.10", "probe.limit=5", "probe.tool=/bin/tool");

  private static final class Holder implements AutoCloseable {
    private VsCode editor;
    private LaunchException launchFailure;

    void makeReady() {
      if (editor != null && editor.isAlive()) {
        editor.timeline().drain();
        editor.reset();
      } else {
        close();
        launch();
      }
    }

    /** A launch that has failed once would take as long to fail for every other test. */
    private void launch() {
      if (launchFailure != null) {
        throw new LaunchException("The editor did not start for an earlier test");
      }
      try {
        editor = VsCode.launch(OPTIONS);
      } catch (LaunchException e) {
        launchFailure = e;
        throw e;
      }
    }

    @Override
    public void close() {
      if (editor != null) {
        editor.close();
      }
    }
  }

  private static Holder holder(ExtensionContext context) {
    return context
        .getRoot()
        .getStore(NAMESPACE)
        .getOrComputeIfAbsent(Holder.class, type -> new Holder(), Holder.class);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    holder(context).makeReady();
  }

  @Override
  public void afterTestExecution(ExtensionContext context) throws IOException {
    VsCode editor = holder(context).editor;
    if (context.getExecutionException().isPresent() && editor.isAlive()) {
      Path folder = Files.createDirectories(Path.of("target/failures"));
      String name = context.getRequiredTestMethod().getName();
      Files.write(folder.resolve(name + ".png"), editor.workbench().screenshot());
      Files.write(
          folder.resolve(name + ".log"),
          editor.timeline().entries().stream()
              .filter(LogLine.class::isInstance)
              .map(Object::toString)
              .toList());
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return Set.of(VsCode.class, Workbench.class, Workspace.class)
        .contains(parameter.getParameter().getType());
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    VsCode editor = holder(context).editor;
    Class<?> type = parameter.getParameter().getType();
    return type == VsCode.class
        ? editor
        : type == Workbench.class ? editor.workbench() : editor.workspace();
  }
}
