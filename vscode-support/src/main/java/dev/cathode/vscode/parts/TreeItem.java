package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.page.ClickOptions;
import dev.cathode.page.Filter;
import dev.cathode.page.Locator;
import dev.cathode.page.LocatorAssert;
import dev.cathode.page.TextMatch;
import dev.cathode.vscode.internal.window.Piece;
import dev.cathode.vscode.internal.window.RowName;
import dev.cathode.vscode.internal.window.VirtualList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.AssertProvider;

/**
 * An item of a tree or list. Each use expands its parents and scrolls to it. Assertions are those
 * of its {@link #row()}, so {@code isHidden()} means that the tree has no such item.
 */
public final class TreeItem implements AssertProvider<LocatorAssert> {
  private final VirtualList list;
  private final List<RowName> path;

  TreeItem(VirtualList list, List<RowName> path) {
    this.list = list;
    this.path = path;
  }

  /** Of several siblings with this item's label, the one with this whole description. */
  public TreeItem withDescription(String description) {
    return new TreeItem(list, path.subList(0, path.size() - 1))
        .child(RowName.described(name(), description));
  }

  public TreeItem child(String label) {
    return child(RowName.of(label));
  }

  TreeItem child(RowName name) {
    return new TreeItem(list, Stream.concat(path.stream(), Stream.of(name)).toList());
  }

  /** The labels of all its children. */
  public LiveList children() {
    return new LiveList(list.window().driver(), "the children of " + this, () -> list.labels(path));
  }

  /**
   * The whole row, with {@code aria-selected} and, if it can have children, {@code aria-expanded}.
   */
  public Locator row() {
    return list.row(path);
  }

  /** The dimmer text after the label. */
  public Locator description() {
    return Piece.of(row(), "description", list.css("description"));
  }

  /** Its checkbox, to {@code check()} or to assert on. */
  public Locator checkbox() {
    return Piece.of(row(), "checkbox", list.css("checkbox"));
  }

  /** Selects the item and runs its command. */
  public void click() {
    label().click();
  }

  /** Clicks with a modifier, say, to select several items. */
  public void click(ClickOptions options) {
    label().click(options);
  }

  public void dblclick() {
    label().dblclick();
  }

  /** Expands the item unless it is expanded, without selecting it. */
  public void expand() {
    setExpanded("Expand ", true);
  }

  public void collapse() {
    setExpanded("Collapse ", false);
  }

  /** The inline actions, which show under the mouse. */
  public Toolbar toolbar() {
    return new Toolbar(list.window(), row());
  }

  /** Short for {@code toolbar().click(title)}. */
  public void clickAction(String title) {
    toolbar().click(title);
  }

  /** Right-clicks the item. */
  public Menu contextMenu() {
    return Menu.ofContext(list.window(), label());
  }

  /** The middle of a row may be an action, or in the Explorer another of its compact folders. */
  private Locator label() {
    Filter named = Filter.hasText(TextMatch.exact(name()));
    Locator row = row();
    Locator label = row.locator(list.css("label")).filter(named).last();
    return (Locator) CustomSearch.spelled(row, label, "label()");
  }

  private String name() {
    return path.get(path.size() - 1).label();
  }

  private void setExpanded(String verb, boolean expanded) {
    String wanted = String.valueOf(expanded);
    list.window()
        .driver()
        .step(
            verb + this,
            () -> {
              Steps.await(
                  list.window(),
                  this,
                  "to be expandable",
                  () -> {
                    String state = row().getAttribute("aria-expanded");
                    if (state == null) {
                      throw new NotYet("it could have no children");
                    }
                    if (!state.equals(wanted)) {
                      row().locator(list.css("twistie")).click();
                    }
                  });
              assertThat().hasAttribute("aria-expanded", wanted);
            });
  }

  @Override
  public LocatorAssert assertThat() {
    return row().assertThat();
  }

  @Override
  public String toString() {
    return path.isEmpty() ? list.toString() : row().toString();
  }
}
