package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.vscode.RunningCommand;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class QuickInputTest extends PartsFixture {
  private static final List<String> MANY =
      IntStream.range(0, 500).mapToObj(number -> "Item " + number).toList();

  @Test
  @Tag("core")
  void allOfALongListIsCountedAndReached() {
    RunningCommand command = workbench.startCommand("parts.pick", MANY, Map.of());

    assertThat(workbench.quickPick().labels())
        .hasSize(500)
        .containsExactly(MANY.toArray(String[]::new));
    workbench.quickPick().select("Item 480");

    assertThat(command.result()).isEqualTo("Item 480");
  }

  @Test
  void theUsersScrollSettingsDoNotMatter() {
    workbench.extensionHost().setSetting("workbench.list.smoothScrolling", true);
    workbench.extensionHost().setSetting("workbench.list.mouseWheelScrollSensitivity", 3);
    TreeItem tins = workbench.treeView("parts.shelves").item("Tins");

    assertThat(tins.children()).hasSize(300);
    tins.child("Tin 250").click();
    assertThat(done()).containsExactly("open Tins/Tin 250");
  }

  @Test
  @Tag("core")
  void severalItemsArePicked() {
    RunningCommand command =
        workbench.startCommand("parts.pick", MANY.subList(0, 100), Map.of("canPickMany", true));
    QuickPick pick = workbench.quickPick();

    pick.check("Item 90", "Item 1", "Item 50", "Item 1");
    pick.uncheck("Item 50");
    assertThat(pick.item("Item 90").checkbox()).isChecked();
    pick.accept();

    assertThat(command.result())
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .containsExactlyInAnyOrder("Item 1", "Item 90");
  }

  @Test
  void separatorsIconsAndDetailsAreNoLabels() {
    List<Map<String, Object>> items =
        List.of(
            Map.of("label", "Hot", "kind", -1),
            Map.of("label", "$(flame) Tea", "description", "green", "detail", "From Japan"),
            Map.of("label", "Tea", "description", "black"),
            Map.of("label", "Cold", "kind", -1),
            Map.of("label", "Juice"));
    RunningCommand command = workbench.startCommand("parts.pick", items, Map.of("title", "Drinks"));
    QuickPick pick = workbench.quickPick();

    assertThat(pick.title()).hasText("Drinks");
    assertThat(pick.labels()).containsExactly("Tea", "Tea", "Juice");
    assertWouldFailSaying(
        () -> pick.select("Coffee"), "\"Tea\" (green), \"Tea\" (black), \"Juice\"");
    pick.fill("Te");
    assertThat(pick.labels()).containsExactly("Tea", "Tea");
    pick.select("Tea", "black");

    assertThat(command.result()).isEqualTo(items.get(2));
  }

  @Test
  @Tag("core")
  void anInputBoxValidates() {
    RunningCommand command =
        workbench.startCommand("parts.input", Map.of("prompt", "Who eats?", "value", "me"));
    InputBox box = workbench.inputBox();
    assertThat(box.message()).containsText("Who eats?");
    assertThat(box.field()).hasValue("me");
    assertThat(box.validation()).isHidden();

    box.fill("two words");
    assertThat(box.validation()).hasText("No spaces, please");
    assertWouldFailSaying(() -> box.submit("two words"), "No spaces, please");
    box.submit("é日本");

    assertThat(command.result()).isEqualTo("é日本");
  }

  @Test
  void messagesNamePartsByTheirKeysAndNotByTheirCss() {
    assertThat(workbench.quickPick().item("Tea").toString())
        .startsWith("part(\"quickInput.root\").part(\"quickInput.list\").item(\"Tea\") in");
  }

  @Test
  void cancellingGivesNothing() {
    RunningCommand command = workbench.startCommand("parts.input", Map.of());
    workbench.inputBox().cancel();

    assertThat(command.result()).isNull();
  }

  @Test
  void eachAnswerOfASeriesGoesToItsOwnQuestion() {
    workbench.commandPalette().run("Parts: Ask");
    workbench.quickPick().select("Large");
    workbench.inputBox().submit("Ada");
    workbench.inputBox().submit("High");

    assertThat(done()).containsExactly("ask Large Ada High");
  }
}
