package dev.cathode.junit;

import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A value that JUnit closes with its store. Versions 5.10 to 6 each look for one of these two. */
@SuppressWarnings("deprecation")
interface Stored extends ExtensionContext.Store.CloseableResource, AutoCloseable {
  ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(Stored.class);

  /** The value of a key in a context's store, which is created at the first call. */
  static <T> T in(ExtensionContext context, Object key, Class<T> type, Supplier<T> create) {
    return context.getStore(NAMESPACE).getOrComputeIfAbsent(key, absent -> create.get(), type);
  }

  @Override
  void close();
}
