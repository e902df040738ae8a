package dev.cathode.internal.support;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the line of the user's code that called Cathode. What runs JUnit is not that. */
public final class Callers {
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** Cathode's own tests share its packages, so they are told apart by name. */
  private static final Pattern NOT_THE_USERS =
      Pattern.compile(
          "(java|jdk|sun|org\\.assertj|org\\.junit|org\\.awaitility)\\..*"
              + "|dev\\.cathode\\.(?!sample)(?!.*Test(\\$.*)?$).*");

  private static final ClassValue<Boolean> IS_THE_USERS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return !NOT_THE_USERS.matcher(type.getName()).matches();
        }
      };

  private Callers() {}

  public static @Nullable StackTraceElement nearest() {
    return WALKER
        .walk(
            frames ->
                frames
                    .takeWhile(f -> !f.getClassName().startsWith("org.junit.platform."))
                    .filter(f -> IS_THE_USERS.get(f.getDeclaringClass()))
                    .findFirst())
        .map(StackWalker.StackFrame::toStackTraceElement)
        .orElse(null);
  }
}
