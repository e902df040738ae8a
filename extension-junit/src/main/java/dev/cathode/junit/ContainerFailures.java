package dev.cathode.junit;

import dev.cathode.report.TestName;
import dev.cathode.timeline.Timeline;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Reports a class or method that fails where no extension hears of it, as when its arguments cannot
 * be made. A red build would otherwise have a green report.
 */
final class ContainerFailures {
  private ContainerFailures() {}

  static void report(
      TestIdentifier container, Throwable thrown, Function<String, Optional<String>> parameters) {
    TestSource source = container.getSource().orElse(null);
    Method method = source instanceof MethodSource found ? found.getJavaMethod() : null;
    Class<?> type =
        source instanceof MethodSource found
            ? found.getJavaClass()
            : source instanceof ClassSource found ? found.getJavaClass() : null;
    if (type == null
        || !(usesCathode(type) || (method != null && Annotations.standOn(method)))
        || AnnotationSupport.isAnnotated(method, TestFactory.class)
        || ExceptionUtils.getStackTrace(thrown).contains(Evidence.POINTER + "file:")) {
      return;
    }
    String name = method == null ? "class" : method.getName();
    TestName test =
        new TestName(
            container.getUniqueId(),
            type.getSimpleName(),
            method == null ? "(class)" : name,
            ShardGroups.of(type, name));
    OpenRuns.of(Parameters.settings(parameters))
        .ifPresent(
            reports ->
                reports.record(test, type.getSimpleName(), name, new Timeline()).finish(thrown));
  }

  private static boolean usesCathode(@Nullable Class<?> type) {
    return type != null
        && (Annotations.standOn(type)
            || AnnotationSupport.findAnnotatedFields(type, RegisterExtension.class).stream()
                .anyMatch(field -> field.getType() == CathodeExtension.class)
            || usesCathode(ShardGroups.outerOf(type)));
  }
}
