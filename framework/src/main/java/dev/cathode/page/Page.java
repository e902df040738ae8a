package dev.cathode.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.cdp.CdpSession;
import dev.cathode.cdp.Subscription;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.wait.Expectation;
import java.util.function.Consumer;
import java.util.function.Function;
import org.assertj.core.api.AssertProvider;

/**
 * A window, or a {@code WebContentsView}. The handle keeps to its window through reloads and
 * navigations; if that closes, it finds the next one that opens and fits its description.
 */
public class Page extends Frame implements AssertProvider<PageAssert> {
  private final WindowHandle window;

  Page(WindowHandle window) {
    super(window.place());
    this.window = window;
  }

  /** For a subclass that stands for the same window under another name. */
  protected Page(Page same, String name) {
    super(new Place(same.driver(), name, Place.of(same).resolver()));
    this.window = same.window;
  }

  public String title() {
    return whenOpen(Page::titleOf);
  }

  public String url() {
    return whenOpen(Page::urlOf);
  }

  /** A PNG of what the window shows. */
  public byte[] screenshot() {
    return driver().step("Take a screenshot of " + this, () -> Screenshots.ofViewport(target()));
  }

  /** A PNG of the whole document, beyond what is scrolled into view. */
  public byte[] fullPageScreenshot() {
    return driver()
        .step("Take a full screenshot of " + this, () -> Screenshots.ofWholePage(target()));
  }

  public Keyboard keyboard() {
    return new Keyboard(Place.of(this));
  }

  public Mouse mouse() {
    return new Mouse(Place.of(this));
  }

  /** The protocol session of the window that is open now. */
  public CdpSession cdp() {
    return target().session();
  }

  /** Goes to a URL and waits for its {@code load} event. */
  public void navigate(String url) {
    new Navigation(Place.of(this)).to(url);
  }

  /** Reloads, and waits for the new document's {@code load} event. */
  public void reload() {
    new Navigation(Place.of(this)).reload();
  }

  public void goBack() {
    new Navigation(Place.of(this)).throughHistory("back", -1);
  }

  public void goForward() {
    new Navigation(Place.of(this)).throughHistory("forward", 1);
  }

  /** The size of the window's content, in CSS pixels. */
  public Size viewportSize() {
    JsonNode size = whenOpen(scope -> scope.isolated().call(PageScripts.locators(), "viewport"));
    return new Size(size.path(0).asInt(), size.path(1).asInt());
  }

  /** Resizes the real window, so that its content has this size in CSS pixels. */
  public void setViewportSize(int width, int height) {
    Size wanted = new Size(width, height);
    driver()
        .step("Resize " + this + " to " + width + "×" + height, () -> window.resize(this, wanted));
  }

  /** Opens a tab in a browser. In Electron it asks for a window, which the app may refuse. */
  public Page openWindow(String url) {
    return driver().step("Open a window at " + url, () -> NewWindow.open(this, url));
  }

  /** Runs the action, and gives the window that it opens. */
  public Page waitForPopup(Runnable action) {
    return window.windows().openedBy(action);
  }

  /**
   * Hands this window's {@code alert} and {@code confirm} dialogs to the handler, on the app's
   * event thread. One that no handler answers is dismissed, so that it never blocks the page.
   */
  public Subscription onDialog(Consumer<Dialog> handler) {
    return window.windows().dialogs().handle(window::isBoundTo, handler);
  }

  /** Closes the window, without asking its page, and waits until it has gone. */
  public void close() {
    driver().step("Close " + this, () -> window.close(target()));
  }

  /** Whether no open window fits this handle now. */
  public boolean isClosed() {
    return window.isClosed();
  }

  @Override
  public PageAssert assertThat() {
    return new PageAssert(this);
  }

  static String titleOf(Scope scope) {
    return scope.isolated().call(PageScripts.locators(), "title").asText();
  }

  static String urlOf(Scope scope) {
    return scope.isolated().call(PageScripts.locators(), "url").asText();
  }

  private Target target() {
    return whenOpen(Scope::window);
  }

  private <T> T whenOpen(Function<Scope, T> read) {
    return driver()
        .until(
            new Expectation(toString(), "to be open"), () -> read.apply(Place.of(this).resolve()));
  }
}
