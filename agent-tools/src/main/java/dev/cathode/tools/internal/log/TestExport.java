package dev.cathode.tools.internal.log;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Secrets;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Writes a log's successful calls as a JUnit test. */
public final class TestExport {
  private static final Pattern VARIABLE =
      Pattern.compile("(?:System\\.getenv\\(\"|\\$\\{env\\.)(\\w+)");
  private static final Pattern FILE = Pattern.compile("(?<=Path\\.of\\()" + JavaCode.LITERAL);
  private static final List<String> IMPORTS =
      List.of(
          "com.fasterxml.jackson.databind.ObjectMapper",
          "dev.cathode.app.ElectronApp",
          "dev.cathode.app.LaunchOptions",
          "dev.cathode.junit.ElectronTest",
          "dev.cathode.junit.VsCodeTest",
          "dev.cathode.page.ClickOptions",
          "dev.cathode.page.Filter",
          "dev.cathode.page.Page",
          "dev.cathode.vscode.VsCode",
          "dev.cathode.vscode.Workbench",
          "java.nio.file.Path",
          "java.util.Arrays",
          "java.util.List",
          "java.util.Map",
          "java.util.regex.Pattern",
          "org.junit.jupiter.api.Test");

  private final Subject subject;
  private final List<String> statements;
  private final Optional<Path> module;

  /**
   * Prepares a test.
   *
   * @param module the folder that the app's paths are to be relative to
   */
  public TestExport(Subject subject, List<Operation> operations, Optional<Path> module) {
    this.subject = subject;
    this.statements = operations.stream().flatMap(operation -> operation.code().stream()).toList();
    this.module = module;
    if (statements.isEmpty()) {
      throw new CathodeException(
          "The log has no action, wait or reading that succeeded, so there is nothing to export.");
    }
  }

  /** What the person who exports should know about the source. */
  public List<String> advice(String source) {
    List<String> advice = new ArrayList<>();
    if (!asserts()) {
      advice.add(
          "The test asserts nothing yet. Calls of wait and of get_text on an element become assertions.");
    }
    List<String> variables =
        VARIABLE.matcher(source).results().map(found -> found.group(1)).distinct().toList();
    if (!variables.isEmpty()) {
      advice.add(
          "The test needs these environment variables: " + String.join(", ", variables) + ".");
    }
    if (source.contains(Secrets.MARK)) {
      advice.add("The log has no secrets. Fill in what reads " + Secrets.MARK + ".");
    }
    return advice;
  }

  private boolean asserts() {
    return uses("assertThat", String.join("\n", statements));
  }

  /** The source of a class, whose name may have a package. */
  public String source(String className) {
    if (!SourceVersion.isName(className)) {
      throw new CathodeException(
          Phrases.quote(className)
              + " cannot be the name of a class. Write one such as com.example.CheckoutTest.");
    }
    int dot = className.lastIndexOf('.');
    String simpleName = className.substring(dot + 1);
    if (IMPORTS.stream().anyMatch(name -> name.endsWith("." + simpleName))) {
      throw new CathodeException(
          "The test may need to import a " + simpleName + ". Give it another name.");
    }
    String type = annotation() + "class " + simpleName + " {\n" + method().indent(2) + "}\n";
    return (dot < 0 ? "" : "package " + className.substring(0, dot) + ";\n\n")
        + (asserts() ? "import static org.assertj.core.api.Assertions.assertThat;\n\n" : "")
        + IMPORTS.stream()
            .filter(name -> uses(name.substring(name.lastIndexOf('.') + 1), type))
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining())
        + "\n"
        + type;
  }

  private String annotation() {
    Map<String, List<String>> members = new LinkedHashMap<>();
    switch (subject.kind()) {
      case APP -> members.put("app", List.of(path(subject.address())));
      case EXECUTABLE -> members.put("executable", List.of(path(subject.address())));
      case VSCODE -> {
        members.put("extension", subject.extensions().stream().map(this::path).toList());
        members.put(
            "workspace",
            subject.workspace().isEmpty() ? List.of() : List.of(path(subject.workspace())));
        members.put(
            "settings", subject.userSettings().stream().map(TestExport::withVariable).toList());
      }
      case BROWSER, ATTACH -> {
        return "";
      }
    }
    members.put("args", subject.args());
    members.put(
        "env", subject.variables().stream().map(name -> name + "=${env." + name + "}").toList());
    members.values().removeIf(List::isEmpty);
    return (subject.kind() == Subject.Kind.VSCODE ? "@VsCodeTest" : "@ElectronTest")
        + members.entrySet().stream()
            .map(
                member ->
                    member.getKey()
                        + " = "
                        + (member.getValue().size() == 1 ? "%s" : "{%s}")
                            .formatted(JavaCode.arguments(member.getValue())))
            .collect(Collectors.joining(", ", "(", ")\n"));
  }

  private static String withVariable(String setting) {
    String name = setting.split("=", 2)[0];
    return setting.equals(name + "=" + Secrets.MARK)
        ? name + "=${env." + JavaCode.variable(name) + "}"
        : setting;
  }

  private String method() {
    String steps =
        FILE.matcher(String.join("\n", statements))
            .replaceAll(
                file ->
                    Matcher.quoteReplacement(
                        JavaCode.literal(path(Json.parse(file.group()).asText()))));
    boolean inEditor = subject.kind() == Subject.Kind.VSCODE || uses("workbench", steps);
    String opening =
        inEditor
            ? (uses("app", steps) ? "ElectronApp app = editor.app();\n" : "")
                + "Workbench workbench = editor.workbench();\nPage page = workbench;\n"
            : steps.startsWith("page = app.") ? "Page page;\n" : "Page page = app.window();\n";
    String handle = inEditor ? "VsCode editor" : "ElectronApp app";
    String start =
        switch (subject.kind()) {
          case BROWSER ->
              "ElectronApp.launch(LaunchOptions.browser()%s)"
                  .formatted(
                      subject.args().isEmpty()
                          ? ""
                          : ".withArgs(" + JavaCode.arguments(subject.args()) + ")");
          case ATTACH ->
              (inEditor ? "VsCode" : "ElectronApp")
                  + ".attach("
                  + JavaCode.literal(subject.address())
                  + ")";
          default -> "";
        };
    String body =
        start.isEmpty()
            ? opening + steps
            : "try (" + handle + " = " + start + ") {\n" + (opening + steps).indent(2) + "}";
    return "@Test\nvoid repeatsTheRecordedSteps(%s)%s {\n%s}"
        .formatted(
            start.isEmpty() ? handle : "",
            uses("ObjectMapper", steps) ? " throws Exception" : "",
            body.indent(2));
  }

  private String path(String absolute) {
    return module
        .map(
            folder ->
                folder
                    .toAbsolutePath()
                    .normalize()
                    .relativize(Path.of(absolute))
                    .toString()
                    .replace(File.separatorChar, '/'))
        .map(relative -> relative.isEmpty() ? "." : relative)
        .orElse(absolute);
  }

  private static boolean uses(String name, String code) {
    return Pattern.compile("\\b" + name + "\\b")
        .matcher(JavaCode.LITERAL.matcher(code).replaceAll(""))
        .find();
  }
}
