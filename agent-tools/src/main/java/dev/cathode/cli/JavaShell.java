package dev.cathode.cli;

import dev.cathode.CathodeException;
import dev.cathode.cli.internal.ScriptScope;
import dev.cathode.tools.AgentTools;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.UnresolvedReferenceException;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Runs statements one by one in this JVM, where the handles are, and stops at the first mistake.
 */
final class JavaShell implements AutoCloseable {
  private static final Pattern IMPORT =
      Pattern.compile("(?s)(?:\\s++|//[^\\n]*+|/\\*.*?\\*/)*+import\\s");

  private record Statement(String text, IntFunction<String> place) {}

  private final List<Statement> statements = new ArrayList<>();
  private final JShell shell =
      JShell.builder().executionEngine("local").compilerOptions("-proc:none").build();
  private final PrintStream earlierOut = System.out;

  JavaShell(AgentTools tools, Console console) {
    ScriptScope.enter(tools);
    System.setOut(console.out());
    shell.addToClasspath(System.getProperty("java.class.path"));
  }

  /** Adds the statements of a source, which has this name in errors. */
  void load(String name, String source) {
    String rest = source;
    while (true) {
      SourceCodeAnalysis.CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
      if (next.completeness() == SourceCodeAnalysis.Completeness.EMPTY) {
        return;
      }
      int start = source.length() - rest.length();
      boolean whole = next.completeness().isComplete();
      statements.add(
          new Statement(
              whole ? next.source() : rest,
              offset -> name + ":" + lineAt(source, start + offset) + ": "));
      rest = whole ? next.remaining() : "";
    }
  }

  /**
   * Runs what has been loaded, and gives the value of the last statement if that is an expression.
   *
   * @throws CathodeException with the place, if a statement does not compile or throws
   */
  Optional<String> run() {
    // After an import JShell compiles earlier variables anew, which sets them to null.
    statements.sort(
        Comparator.comparing(statement -> !IMPORT.matcher(statement.text()).lookingAt()));
    Optional<String> value = Optional.empty();
    for (Statement statement : statements) {
      value = evaluate(statement.text(), statement.place());
    }
    return value;
  }

  private Optional<String> evaluate(String statement, IntFunction<String> place) {
    Optional<String> value = Optional.empty();
    String here =
        place.apply(statement.length() - statement.replaceFirst("^(\\s|//.*)*+", "").length());
    for (SnippetEvent event : shell.eval(statement)) {
      Snippet snippet = event.snippet();
      if (event.causeSnippet() != null) {
        continue;
      }
      if (event.status() == Snippet.Status.REJECTED) {
        throw new CathodeException(
            shell
                .diagnostics(snippet)
                .filter(Diag::isError)
                .map(
                    error ->
                        place.apply((int) Math.max(0, error.getStartPosition()))
                            + error.getMessage(Locale.ROOT).replaceAll("\\R\\s*location:.*", ""))
                .collect(Collectors.joining("\n")));
      }
      if (event.exception() instanceof UnresolvedReferenceException unresolved) {
        throw new CathodeException(here + missingFrom(unresolved.getSnippet()));
      }
      if (event.exception() instanceof EvalException thrown) {
        throw new CathodeException(
            here
                + thrown.getExceptionClassName().replaceFirst(".*\\.", "")
                + ": "
                + thrown.getMessage());
      }
      if (snippet.kind() == Snippet.Kind.VAR && !event.status().isDefined()) {
        throw new CathodeException(here + missingFrom((DeclarationSnippet) snippet));
      }
      boolean expression =
          snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
              || snippet.subKind() == Snippet.SubKind.VAR_VALUE_SUBKIND;
      value =
          expression
              ? Optional.ofNullable(event.value()).map(JavaShell::unquoted)
              : Optional.empty();
    }
    return value;
  }

  private String missingFrom(DeclarationSnippet snippet) {
    return snippet.name()
        + " uses what is not defined: "
        + shell.unresolvedDependencies(snippet).collect(Collectors.joining(", "));
  }

  /** JShell gives a string as a literal. */
  private static String unquoted(String value) {
    boolean literal = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    return literal ? StringEscapeUtils.unescapeJava(value.substring(1, value.length() - 1)) : value;
  }

  private static long lineAt(String source, int offset) {
    return 1 + source.chars().limit(offset).filter(character -> character == '\n').count();
  }

  @Override
  public void close() {
    shell.close();
    System.setOut(earlierOut);
    ScriptScope.leave();
  }
}
