package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.config.Settings;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Secrets;
import dev.cathode.report.TestReport;
import io.qameta.allure.Allure;
import io.qameta.allure.AllureLifecycle;
import io.qameta.allure.model.Attachment;
import io.qameta.allure.model.Parameter;
import io.qameta.allure.model.Stage;
import io.qameta.allure.model.Status;
import io.qameta.allure.model.StatusDetails;
import io.qameta.allure.model.StepResult;
import io.qameta.allure.model.TestResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Puts a test's report into Allure's result for it. That is known only to the test's thread. */
final class AllureSteps {
  private static final int LONGEST_PARAMETER = 2_000;

  private final AllureLifecycle lifecycle = Allure.getLifecycle();
  private final TestReport report;
  private final long start;

  private AllureSteps(TestReport report) {
    this.report = report;
    this.start = Instant.parse(report.startedAt()).toEpochMilli();
  }

  static void add(TestReport report, Secrets secrets, Settings settings) {
    Optional<AllureFolder> folder = AllureOutput.current();
    if (folder.isPresent() && Allure.getLifecycle().getCurrentTestCase().isPresent()) {
      Allure.getLifecycle().updateTestCase(result -> new AllureSteps(report).addTo(result));
      AllureOutput.hide(secrets);
      folder.get().describe(settings, report.app());
    }
  }

  private void addTo(TestResult result) {

    List<StepResult> steps = new ArrayList<>(result.getSteps());
    report.steps().forEach(action -> steps.add(step(action)));
    report.turns().forEach(turn -> steps.add(step(turn)));
    steps.sort(Comparator.comparing(step -> Objects.requireNonNullElse(step.getStart(), 0L)));
    result.setSteps(steps);

    List<Attachment> files = result.getAttachments();
    if (report.screenshotPath() != null) {
      files.add(file("Screenshot", "image/png", "screenshot.png"));
    }
    for (TestReport.Attached attached : report.attachments()) {
      files.add(
          file(
              attached.name(),
              attached.text() == null ? attached.mediaType() : "text/plain",
              attached.file()));
    }
    addText(files, "Outline of the page", report.outline());
    addText(
        files,
        "Logs",
        report.logs().stream().map(Object::toString).collect(Collectors.joining("\n")));
    files.add(file("Transcript", "text/plain", "report.md"));
    files.add(file("Summary", "application/json", "report.json"));
  }

  private StepResult step(TestReport.Action action) {
    StepResult step = step(action.title(), action.atMs(), action.elapsedMs(), action.error());
    if (action.source() != null) {
      addParameter(step, "line", action.source().toString());
    }
    if (action.element() != null) {
      addParameter(step, "element", action.element().markup());
    }
    action.steps().forEach(inner -> step.getSteps().add(step(inner)));
    return step;
  }

  private StepResult step(TestReport.Transcript turn) {
    StepResult step = step("Turn: " + turn.outcome(), turn.atMs(), turn.elapsedMs(), turn.error());
    addParameter(step, "prompt", turn.prompt());
    addText(step.getAttachments(), "Reasoning", turn.reasoning());
    addText(step.getAttachments(), "Answer", turn.answer());
    for (TestReport.Call call : turn.toolCalls()) {
      String error =
          call.status().equals("failed") ? Phrases.cut(call.output(), LONGEST_PARAMETER) : null;
      StepResult inner = step("Tool call: " + call.name(), turn.atMs() + call.afterMs(), 0, error);
      addParameter(inner, "input", call.input());
      addParameter(inner, "output", call.output());
      step.getSteps().add(inner);
    }
    return step;
  }

  private StepResult step(String name, long atMs, long elapsedMs, @Nullable String error) {
    return new StepResult()
        .setName(name)
        .setStage(Stage.FINISHED)
        .setStatus(error == null ? Status.PASSED : Status.FAILED)
        .setStatusDetails(error == null ? null : new StatusDetails().setMessage(error))
        .setStart(start + atMs)
        .setStop(start + atMs + elapsedMs);
  }

  private static void addParameter(StepResult step, String name, String value) {
    step.getParameters()
        .add(new Parameter().setName(name).setValue(Phrases.cut(value, LONGEST_PARAMETER)));
  }

  private void addText(List<Attachment> files, String name, @Nullable String text) {
    if (text != null && !text.isEmpty()) {
      files.add(store(name, "text/plain", "txt", new ByteArrayInputStream(text.getBytes(UTF_8))));
    }
  }

  private Attachment file(String name, String type, String file) {
    try (InputStream in =
        Files.newInputStream(Path.of(report.transcriptPath()).resolveSibling(file))) {
      return store(name, type, FilenameUtils.getExtension(file), in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Attachment store(String name, String type, String extension, InputStream content) {
    String source = UUID.randomUUID() + "-attachment." + extension;
    lifecycle.writeAttachment(source, content);
    return new Attachment().setName(name).setType(type).setSource(source);
  }
}
