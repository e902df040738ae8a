package cathode.benchmark.electron;

import static cathode.benchmark.electron.Shop.STATUS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cathode.app.ElectronApp;
import dev.cathode.junit.ElectronTest;
import dev.cathode.junit.Isolation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** Thirty tests of 8 to 20 steps each, with role and label locators, for any tool. */
@SuppressWarnings("NullAway.Init") // Each test's set-up gives the tool.
abstract class ShopSuite {
  private static final Find PRODUCT = Find.label("Product", "#product");
  private static final Find NOTE = Find.label("Note", "#note");
  private static final Find ADD = Find.button("Add to cart", "#add");

  Tool tool;

  @RepeatedTest(10)
  void ordersThreeProducts() {
    emptyTheCart();
    List.of("tea", "milk", "honey").forEach(this::add);
    tool.expectText(Find.css("#cart li:nth-child(2)"), "milk");
    tool.type(NOTE, "the second floor");
    tool.click(Find.button("Order", "#order"));
    tool.expectText(STATUS, "Ordered 3 for the second floor");
    tool.fill(NOTE, "");
  }

  @RepeatedTest(10)
  void refusesANamelessProduct() {
    emptyTheCart();
    tool.click(ADD);
    tool.expectText(STATUS, "Name a product");
    add("bread");
    assertEquals("bread", tool.text(Find.css("#cart")));
  }

  @RepeatedTest(10)
  void countsLikes() {
    emptyTheCart();
    add("jam");
    int before = Integer.parseInt(tool.text(Find.css("#likes")));
    for (int more = 1; more <= 3; more++) {
      tool.click(Find.button("Like", "#like"));
      tool.expectText(Find.css("#likes"), String.valueOf(before + more));
    }
  }

  private void emptyTheCart() {
    tool.click(Find.button("Empty cart", "#empty"));
    tool.expectText(STATUS, "The cart is empty");
  }

  private void add(String product) {
    tool.fill(PRODUCT, product);
    tool.click(ADD);
    tool.expectText(STATUS, "Added " + product);
  }

  @ElectronTest(app = Shop.FOLDER)
  static class FreshApps extends ShopSuite {
    @BeforeEach
    void open(ElectronApp app) {
      tool = CathodeTool.of(app);
    }
  }

  @ElectronTest(app = Shop.FOLDER, isolation = Isolation.CLASS)
  static final class OneApp extends FreshApps {}

  /** The system property {@code peer} names the tool, and {@code fresh} an app for each test. */
  static final class Peer extends ShopSuite {
    private static @Nullable Tool open;

    @BeforeEach
    void open() {
      if (open == null) {
        open = Tool.launch(System.getProperty("peer"));
      }
      tool = open;
    }

    @AfterEach
    void closeIfFresh() {
      if (Boolean.getBoolean("fresh")) {
        close();
      }
    }

    @AfterAll
    static void close() {
      if (open != null) {
        open.close();
        open = null;
      }
    }
  }

  /** One test with as many steps as the system property {@code steps} says. */
  @ElectronTest(app = Shop.FOLDER)
  static final class LongTest {
    @Test
    void likes(ElectronApp app) {
      Tool tool = CathodeTool.of(app);
      for (int like = 1; like <= Integer.getInteger("steps") / 2; like++) {
        tool.click(Find.button("Like", "#like"));
        tool.expectText(Find.css("#likes"), String.valueOf(like));
      }
    }
  }
}
