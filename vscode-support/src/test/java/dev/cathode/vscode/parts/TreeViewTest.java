package dev.cathode.vscode.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.page.Box;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TreeViewTest extends PartsFixture {
  private TreeView shelves;

  @BeforeEach
  void findShelves() {
    shelves = workbench.treeView("parts.shelves");
  }

  @Test
  @Tag("core")
  void aPathReachesTheRightOneOfTwoNamesakes() {
    shelves.item("Tins", "Tin 299").click();
    shelves.item("Vegetables", "Fresh").click();
    shelves.item("Fruit", "Fresh").click();
    shelves.item("Fruit", "Dried", "Fig").click();

    assertThat(done())
        .containsExactly(
            "open Tins/Tin 299",
            "open Vegetables/Fresh",
            "open Fruit/Fresh",
            "open Fruit/Dried/Fig");
    assertThat(shelves.labels()).containsExactly("Fruit", "Tins", "Vegetables", "Cellar", "Bare");
    assertThat(shelves.item("Fruit").children()).containsExactly("Fresh", "Apple", "Dried");
    assertThat(shelves.item("Fruit", "Apple").description()).hasText("3 left");
  }

  @Test
  void childrenThatAreStillLoadingDoNotCountAsMissing() {
    shelves.item("Tins").collapse();
    assertThat(shelves.item("Cellar").children().get()).containsExactly("Wine");
    assertThat(shelves.item("Bare").children()).isEmpty();
    assertThat(shelves.item("Cellar", "Beer")).isHidden();
  }

  @Test
  void itemsExpandAndCollapse() {
    TreeItem fruit = shelves.item("Fruit");
    fruit.expand();
    fruit.expand();
    assertThat(shelves.element()).containsText("Apple");
    assertWouldFailSaying(fruit.child("Apple")::expand, "no children");

    fruit.collapse();
    assertThat(shelves.element()).doesNotContainText("Apple");
  }

  @Test
  @Tag("core")
  void itemsHaveActionsMenusAndCheckboxes() {
    shelves.item("Tins", "Tin 150").clickAction("Eat");
    shelves.item("Fruit", "Apple").clickAction("$(check)");
    Menu menu = shelves.item("Fruit", "Apple").contextMenu();
    assertThat(menu.labels()).containsExactly("Peel", "Sell", "Preserve");
    assertThat(menu.item("Sell")).isDisabled();
    menu.select("Peel");
    shelves.item("Fruit", "Fresh").contextMenu().select("Preserve", "Freeze");
    shelves.item("Vegetables", "Leek").checkbox().check();

    assertThat(done())
        .containsExactly(
            "eat Tins/Tin 150",
            "eat Fruit/Apple",
            "peel Fruit/Apple",
            "freeze Fruit/Fresh",
            "check Vegetables/Leek 1");
  }

  @Test
  void aTooltipDoesNotBlockTheNextClick() {
    shelves.item("Tins", "Tin 200").row().waitFor();
    workbench.activityBar().item("Pantry").hover();
    Locator tooltip = workbench.getByRole("tooltip").filter(Filter.hasText("restock"));
    Box box = tooltip.boundingBox();
    String covered =
        workbench.evaluate(
            String.class,
            "(x, y) => document.elementsFromPoint(x, y).find((at) => at.role === 'treeitem').innerText",
            box.x() + 50,
            box.y() + box.height() / 2);

    shelves.item("Tins", covered).click();

    assertThat(done()).containsExactly("open Tins/" + covered);
  }

  @Test
  void aRowThatIsReusedUnderTheMouseIsNotClicked() {
    shelves.item("Tins", "Tin 100").row().waitFor();
    // The list moves on between the aim and the press, as when late results come in.
    workbench.evaluate(
        """
        addEventListener("mousemove", (event) => event.target.closest(".monaco-scrollable-element")
          .dispatchEvent(new WheelEvent("wheel", {wheelDeltaY: -4752, deltaY: 4752})), {once: true, capture: true})""");

    shelves.item("Tins", "Tin 100").click();

    assertThat(done()).containsExactly("open Tins/Tin 100");
  }

  @Test
  @Tag("core")
  void titlesHaveActionsInTheSideBarAndInThePanel() {
    assertThat(shelves.toolbar().titles()).contains("Restock");
    shelves.toolbar().click("Restock");
    shelves.toolbar().more().select("Audit");
    workbench.treeView("parts.orders").toolbar().click("$(refresh)");

    assertThat(done()).containsExactly("restock", "audit", "restock");
  }

  @Test
  void anEmptyViewShowsItsWelcomeContent() {
    TreeView basket = workbench.treeView("parts.empty");
    assertThat(basket.welcome()).containsText("The basket is empty.");
    assertThat(basket.labels()).isEmpty();
    basket.welcomeAction("Go shopping").click();

    assertThat(done()).containsExactly("shop");
  }

  @Test
  void siblingsOfOneLabelAreToldApartByTheirDescriptions() {
    TreeView orders = workbench.treeView("parts.orders");
    assertThat(orders.message()).hasText("Two are waiting");
    assertWouldFailSaying(orders.item("Soup")::click, "\"Soup\" (table 1), \"Soup\" (table 2)");
    orders.item("Soup").withDescription("table 2").click();

    assertThat(done()).containsExactly("open Soup#table 2");
  }

  @Test
  void failuresListWhatIsThere() {
    assertWouldFailSaying(
        shelves.item("Fruit", "Pear")::click, "Under \"Fruit\"", "\"Apple\" (3 left)");
    assertWouldFailSaying(shelves.item("Tins", "Tin 2999")::click, "\"Tin 299\"", "and 280 more");
    assertWouldFailSaying(
        () -> shelves.item("Fruit", "Apple").clickAction("Drink"), "\"Eat\" or $(check)");
    Menu menu = shelves.item("Fruit", "Apple").contextMenu();
    assertWouldFailSaying(() -> menu.select("Slice"), "\"Peel\", \"Sell\", \"Preserve\"");
    assertWouldFailSaying(() -> menu.select("Sell"), "disabled");
    assertWouldFailSaying(() -> menu.select("Preserve"), "submenu");
    assertThat(menu.submenu("Preserve").labels()).containsExactly("Freeze");
    menu.close();

    assertThatThrownBy(() -> workbench.treeView("parts.shelfs").labels().get())
        .isInstanceOf(CathodeException.class)
        .hasMessageContaining("parts.shelves");
    assertThatThrownBy(
            () -> assertThat(shelves.labels()).as("stock").withTimeout(Duration.ZERO).hasSize(2))
        .hasMessageContainingAll(
            "[stock]", "view(\"parts.shelves\")", "there were 5", "VS Code 1.");
    assertThat(done()).isEmpty();
  }
}
