package dev.cathode.junit;

import dev.cathode.report.Reports;
import dev.cathode.report.TestName;
import dev.cathode.report.TestRecorder;
import dev.cathode.timeline.Timeline;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What a test and its folder are called in reports. */
final class TestNames {
  private static final Pattern INVOCATION = Pattern.compile(":#(\\d+)]");

  private TestNames() {}

  /**
   * Begins the report of a test. Its folder is named after the code, since a display name may hold
   * anything, even a secret argument.
   */
  static TestRecorder record(
      Reports reports, ExtensionContext test, boolean isTrial, Timeline timeline) {
    List<ExtensionContext> path = pathTo(test);
    ExtensionContext code = innermost(path, context -> context.getTestClass().isPresent());
    String method = code.getTestMethod().map(Method::getName).orElse("class");
    ExtensionContext named = isTrial ? test.getParent().orElseThrow() : test;
    String name =
        pathTo(named).stream()
            .filter(context -> !isClass(context))
            .map(TestNames::title)
            .collect(Collectors.joining(" › "));
    String numbers =
        INVOCATION
            .matcher(test.getUniqueId())
            .results()
            .map(found -> "-" + found.group(1))
            .collect(Collectors.joining());
    Class<?> type = code.getRequiredTestClass();
    return reports.record(
        new TestName(named.getUniqueId(), suite(path), name, ShardGroups.of(type, method)),
        type.getSimpleName(),
        method + numbers,
        timeline);
  }

  /** Begins the report of what a class does outside its tests, such as {@code before all}. */
  static TestRecorder record(
      Reports reports, ExtensionContext context, String when, Timeline timeline) {
    Class<?> type = context.getRequiredTestClass();
    TestName name =
        new TestName(
            context.getUniqueId() + "/" + when,
            suite(pathTo(context)),
            "(" + when + ")",
            ShardGroups.of(type, when));
    return reports.record(name, type.getSimpleName(), when, timeline);
  }

  private static String suite(List<ExtensionContext> path) {
    return path.stream()
        .filter(TestNames::isClass)
        .map(ExtensionContext::getDisplayName)
        .collect(Collectors.joining(" › "));
  }

  private static boolean isClass(ExtensionContext context) {
    return context.getTestClass().isPresent() && context.getTestMethod().isEmpty();
  }

  /** JUnit's default has the types of the parameters, which here are only handles. */
  private static String title(ExtensionContext context) {
    return context
        .getTestMethod()
        .map(Method::getName)
        .filter(method -> context.getDisplayName().startsWith(method + "("))
        .orElse(context.getDisplayName());
  }

  private static ExtensionContext innermost(
      List<ExtensionContext> path, Predicate<ExtensionContext> fits) {
    return path.stream().filter(fits).reduce((outer, inner) -> inner).orElseThrow();
  }

  /** From the outermost class down; the engine is left out. */
  private static List<ExtensionContext> pathTo(ExtensionContext context) {
    List<ExtensionContext> path =
        context.getParent().map(TestNames::pathTo).orElseGet(ArrayList::new);
    if (context.getParent().isPresent()) {
      path.add(context);
    }
    return path;
  }
}
