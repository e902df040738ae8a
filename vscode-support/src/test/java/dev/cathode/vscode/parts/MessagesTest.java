package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.RunningCommand;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MessagesTest extends PartsFixture {
  private RunningCommand tell(String kind, String message) {
    return workbench.startCommand("parts.tell", kind, message, Map.of(), "Retry all", "Retry");
  }

  @Test
  @Tag("core")
  void aNotificationsActionReachesTheExtension() {
    RunningCommand error = tell("Error", "The cake burnt");
    RunningCommand warning = tell("Warning", "The milk is off");
    Notification burnt = workbench.notifications().withText("burnt");

    assertThat(workbench.notifications().messages()).contains("The cake burnt", "The milk is off");
    assertThat(burnt.severity()).isEqualTo(Notification.Severity.ERROR);
    assertThat(burnt.source()).containsText("Parts");
    assertThat(burnt.actions()).containsExactly("Retry all", "Retry");
    assertWouldFailSaying(
        () -> workbench.notifications().withText("bread").click("Retry"), "The cake burnt");
    burnt.click("Retry");
    workbench.notifications().withText("milk").dismiss();

    assertThat(error.result()).isEqualTo("Retry");
    assertThat(warning.result()).isNull();
    assertThat(burnt).isHidden();
  }

  @Test
  void oneWithoutAToastIsFoundInTheCenter() {
    List<RunningCommand> told =
        IntStream.range(10, 25).mapToObj(number -> tell("Information", "Order " + number)).toList();
    workbench.notifications().withText("Order 17").click("Retry");
    workbench.notifications().withText("Order 11").click("Retry all");

    assertThat(told.get(7).result()).isEqualTo("Retry");
    assertThat(told.get(1).result()).isEqualTo("Retry all");
    assertThat(workbench.notifications().messages())
        .contains("Order 10", "Order 24")
        .doesNotContain("Order 17");
    workbench.notifications().clearAll();
    assertThat(workbench.notifications().messages()).isEmpty();
  }

  @Test
  @Tag("core")
  void aModalDialogIsReadAndAnswered() {
    ModalDialog dialog = workbench.modalDialog();
    Object[] question = {
      "Warning", "Throw it out?", Map.of("modal", true, "detail", "It is old."), "Yes, all", "Yes"
    };

    RunningCommand chosen = workbench.startCommand("parts.tell", question);
    assertThat(dialog.message()).hasText("Throw it out?");
    assertThat(dialog.detail()).hasText("It is old.");
    assertThat(dialog.buttons()).containsExactlyInAnyOrder("Yes, all", "Yes", "Cancel");
    assertWouldFailSaying(() -> dialog.click("No"), "\"Yes, all\"");
    dialog.click("Yes");
    assertThat(chosen.result()).isEqualTo("Yes");

    RunningCommand accepted = workbench.startCommand("parts.tell", question);
    dialog.accept();
    assertThat(accepted.result()).isEqualTo("Yes, all");

    RunningCommand dismissed =
        workbench.startCommand("parts.tell", "Warning", "Sure?", Map.of("modal", true));
    assertThat(dialog.message()).hasText("Sure?");
    assertThat(dialog.detail()).isHidden();
    dialog.dismiss();
    assertThat(dismissed.result()).isNull();
    assertThat(dialog).isHidden();
  }
}
