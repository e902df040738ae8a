package dev.cathode.junit;

import java.lang.reflect.Modifier;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.platform.commons.support.AnnotationSupport;

/** Names the tests that must stay in one shard. */
final class ShardGroups {
  private ShardGroups() {}

  /** The method, or the outermost class whose tests share an app, an instance or an order. */
  static String of(Class<?> type, String method) {
    String group = type.getName() + "#" + method;
    for (Class<?> level = type; level != null; level = outerOf(level)) {
      if (holdsTogether(level)) {
        group = level.getName();
      }
    }
    return group;
  }

  /** The class in which a nested one runs. */
  static @Nullable Class<?> outerOf(Class<?> type) {
    return Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
  }

  private static boolean holdsTogether(Class<?> type) {
    return AnnotationSupport.isAnnotated(type, TestMethodOrder.class)
        || AnnotationSupport.findAnnotation(type, TestInstance.class)
            .filter(instance -> instance.value() == TestInstance.Lifecycle.PER_CLASS)
            .isPresent()
        || AnnotationSupport.findAnnotation(type, ElectronTest.class)
            .map(ElectronTest::isolation)
            .or(
                () ->
                    AnnotationSupport.findAnnotation(type, VsCodeTest.class)
                        .map(VsCodeTest::isolation))
            .equals(Optional.of(Isolation.CLASS));
  }
}
