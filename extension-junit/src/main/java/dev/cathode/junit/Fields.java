package dev.cathode.junit;

import dev.cathode.CathodeException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestInstances;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Fills the fields that are unset or hold an earlier handle, and leaves the test's own values. */
final class Fields {
  private final Set<Object> injected =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  /** A field that wants a handle; {@code instance} is null for a static one. */
  record Wanted(Field field, @Nullable Object instance, Handle handle) {}

  /** The static fields of a class. */
  List<Wanted> ofClass(Class<?> type) {
    return wanted(type, null).toList();
  }

  /** The fields of the test's instance and of those that enclose it. */
  List<Wanted> ofInstances(ExtensionContext context) {
    return context.getTestInstances().map(TestInstances::getAllInstances).orElse(List.of()).stream()
        .flatMap(instance -> wanted(instance.getClass(), instance))
        .toList();
  }

  void fill(List<Wanted> fields, AppSlot slot, Running running) {
    for (Wanted wanted : fields) {
      Object handle = wanted.handle.from(slot, running);
      injected.add(handle);
      try {
        wanted.field.set(wanted.instance, handle);
      } catch (IllegalAccessException e) {
        throw new CathodeException("Cannot set " + wanted.field, e);
      }
    }
  }

  private Stream<Wanted> wanted(Class<?> type, @Nullable Object instance) {
    return ReflectionSupport.findFields(
            type,
            field ->
                !Modifier.isFinal(field.getModifiers())
                    && Modifier.isStatic(field.getModifiers()) == (instance == null),
            HierarchyTraversalMode.TOP_DOWN)
        .stream()
        .flatMap(field -> Handle.of(field).map(h -> new Wanted(field, instance, h)).stream())
        .filter(this::isFree);
  }

  private boolean isFree(Wanted wanted) {
    try {
      wanted.field.setAccessible(true);
      Object value = wanted.field.get(wanted.instance);
      return value == null || injected.contains(value);
    } catch (IllegalAccessException e) {
      throw new CathodeException("Cannot read " + wanted.field, e);
    }
  }
}
