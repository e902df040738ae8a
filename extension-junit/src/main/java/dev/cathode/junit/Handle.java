package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.model.ScriptedModel;
import dev.cathode.page.Page;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.Webview;
import dev.cathode.vscode.Workbench;
import dev.cathode.vscode.Workspace;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** What a parameter or field asks for. */
record Handle(Class<?> type, Optional<View> view) {
  private static final Map<Class<?>, BiFunction<AppSlot, Running, Object>> SOURCES =
      Map.of(
          Page.class, (slot, running) -> running.page(),
          ElectronApp.class, (slot, running) -> running.app(),
          VsCode.class, (slot, running) -> running.editor("A VsCode"),
          Workbench.class, (slot, running) -> running.editor("A Workbench").workbench(),
          Workspace.class, (slot, running) -> running.editor("A Workspace").workspace(),
          ScriptedModel.class, (slot, running) -> slot.model(),
          Timeline.class, (slot, running) -> slot.timeline());

  static Optional<Handle> of(ParameterContext parameter) {
    Handle handle =
        new Handle(parameter.getParameter().getType(), parameter.findAnnotation(View.class));
    return Optional.of(handle).filter(h -> h.isKnown() || h.type == Webview.class);
  }

  /** A {@code Webview} field with no view's id is the test's own. */
  static Optional<Handle> of(Field field) {
    return Optional.of(
            new Handle(field.getType(), AnnotationSupport.findAnnotation(field, View.class)))
        .filter(Handle::isKnown);
  }

  private boolean isKnown() {
    return view.isPresent() || SOURCES.containsKey(type);
  }

  Object from(AppSlot slot, Running running) {
    if (view.isPresent()) {
      if (!type.isAssignableFrom(Webview.class)) {
        throw new CathodeException("@View gives a Webview, not a " + type.getSimpleName() + ".");
      }
      return running.editor("@View").workbench().webview(view.get().value());
    }
    BiFunction<AppSlot, Running, Object> source = SOURCES.get(type);
    if (source == null) {
      throw new CathodeException("Say which Webview is meant, with @View(\"the view's id\").");
    }
    return source.apply(slot, running);
  }

  /** The failure for asking outside a test, where each test has an app of its own. */
  CathodeException notShared(String where) {
    return new CathodeException(
        "%s asks for a %s, but there is no app yet: under Isolation.TEST each test gets its own. Take it as a parameter of the test or of @BeforeEach, or in an instance field; or share the app with isolation = Isolation.CLASS."
            .formatted(where, type.getSimpleName()));
  }
}
