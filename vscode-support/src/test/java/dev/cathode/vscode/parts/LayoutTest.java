package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LayoutTest extends PartsFixture {
  @Test
  @Tag("core")
  void theActivityBarSwitchesTheSideBar() {
    workbench.activityBar().open("Pantry");
    assertThat(workbench.sideBar().title()).hasText("Pantry");
    assertThat(workbench.sideBar().viewTitles()).hasTexts("Shelves", "Basket");
    assertThat(workbench.activityBar().badge("Pantry")).hasText("7");
    assertThat(workbench.activityBar().titles()).contains("Explorer", "Pantry");

    workbench.sideBar().hide();
    assertThat(workbench.sideBar().element()).isHidden();
    workbench.activityBar().open("Pantry");
    assertThat(workbench.sideBar().title()).hasText("Pantry");
    assertWouldFailSaying(() -> workbench.activityBar().open("Larder"), "\"Pantry\"");
  }

  @Test
  void thePanelSwitchesItsTabs() {
    workbench.panel().open("Kitchen");
    assertThat(workbench.panel().element()).containsText("Two are waiting");
    assertThat(workbench.panel().titles()).contains("Problems", "Kitchen");

    workbench.panel().open("Problems");
    assertThat(workbench.panel().isOpen("Kitchen")).isFalse();
    workbench.panel().hide();
    assertThat(workbench.panel().element()).isHidden();
  }

  @Test
  @Tag("core")
  void statusItemsAreFoundByIdTextAndIcon() {
    StatusBar bar = workbench.statusBar();
    workbench.executeCommand("parts.heat", "$(flame) Oven hot");

    assertThat(bar.item("cathode.parts.oven")).hasText("Oven hot");
    assertThat(bar.texts()).contains("Oven hot");
    bar.item("Oven hot").click();
    bar.item("$(flame)").click();
    assertThat(done()).containsExactly("status", "status");
    assertWouldFailSaying(bar.item("Oven")::click, "\"Oven hot\" or cathode.parts.oven");

    workbench.executeCommand("parts.heat");
    assertThat(bar.item("cathode.parts.oven")).isHidden();
  }

  @Test
  @Tag("core")
  void theMenuBarRunsACommand() {
    workbench.menuBar().select("View", "Appearance", "Panel");

    assertThat(workbench.panel().element()).isVisible();
  }

  @Test
  void anyElementHasAContextMenu() {
    Menu menu = workbench.contextMenu(workbench.activityBar().item("Pantry"));

    assertThat(menu.item("Pantry")).hasAttribute("aria-checked", "true");
  }
}
