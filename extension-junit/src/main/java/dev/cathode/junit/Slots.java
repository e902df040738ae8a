package dev.cathode.junit;

import dev.cathode.CathodeException;
import dev.cathode.config.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Finds the app of a test or class, in the store whose life matches its isolation. */
final class Slots {
  private record Key(Object identity, String owner) {}

  /** A recipe, and the context that declares it. */
  private record Declared(Recipe recipe, ExtensionContext context) {}

  private final @Nullable Recipe registered;

  /** With no registered recipe, the annotations count. */
  Slots(@Nullable Recipe registered) {
    this.registered = registered;
  }

  /** Notes the outermost class for which a registered extension is in force. */
  void enterClass(ExtensionContext context) {
    ExtensionContext.Store store = context.getStore(Stored.NAMESPACE);
    if (registered != null && store.get(this) == null) {
      store.put(this, new Declared(registered, context));
    }
  }

  /** The slot of a test, which under {@link Isolation#TEST} is a new one. */
  AppSlot forTest(ExtensionContext test) {
    Declared declared =
        declared(test)
            .orElseThrow(
                () ->
                    new CathodeException(
                        "CathodeExtension has no app to launch. Use @ElectronTest or @VsCodeTest, or register CathodeExtension.electron(...) or vsCode(...)."));
    return slot(declared, test);
  }

  /** The slot that a class has outside its tests, if its isolation gives it one. */
  Optional<AppSlot> shared(ExtensionContext context) {
    return declared(context)
        .filter(declared -> declared.recipe.isolation() != Isolation.TEST)
        .map(declared -> slot(declared, context));
  }

  private Optional<Declared> declared(ExtensionContext from) {
    if (registered != null) {
      Declared owner = from.getStore(Stored.NAMESPACE).get(this, Declared.class);
      if (owner == null && registered.isolation() != Isolation.TEST) {
        throw new CathodeException(
            "Isolation.%s needs the @RegisterExtension field to be static."
                .formatted(registered.isolation()));
      }
      return Optional.of(owner == null ? new Declared(registered, from) : owner);
    }
    return from.getElement()
        .flatMap(Annotations::recipeOn)
        .map(recipe -> new Declared(recipe, classOf(from)))
        .or(() -> from.getParent().flatMap(this::declared));
  }

  /** Above a method, and above each invocation of a {@code @ParameterizedClass}. */
  private static ExtensionContext classOf(ExtensionContext context) {
    return context
        .getParent()
        .filter(parent -> parent.getTestClass().equals(context.getTestClass()))
        .map(Slots::classOf)
        .orElse(context);
  }

  private static AppSlot slot(Declared declared, ExtensionContext user) {
    Recipe recipe = declared.recipe;
    ExtensionContext owner =
        switch (recipe.isolation()) {
          case TEST -> user;
          case CLASS -> declared.context;
          case RUN -> user.getRoot();
        };
    Settings settings = Run.of(user).settings();
    return Stored.in(
        owner,
        new Key(recipe.identity(), owner.getUniqueId()),
        AppSlot.class,
        () -> new AppSlot(recipe, settings));
  }
}
