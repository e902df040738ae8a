package dev.cathode.network;

import dev.cathode.cdp.Subscription;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The requests of all of an app's windows and frames. Those of workers and of the main process do
 * not pass here.
 *
 * <p>A pattern is a glob for the whole URL: {@code *} is any text without a slash and {@code **}
 * any text. One with no {@code ?} fits whatever the query is.
 */
public final class Network {
  /** How many of the newest requests are kept. */
  public static final int KEPT = 2_000;

  private final Driver driver;
  private final RequestLog log;
  private final Routes routes;

  /** For Cathode's own use; tests get it from {@code ElectronApp.network()}. */
  public Network(Driver driver, Consumer<Boolean> onRouting) {
    this.driver = driver;
    log = new RequestLog(driver);
    routes = new Routes(driver, onRouting);
  }

  /** The requests so far, oldest first. It throws if there were more than are kept. */
  public List<Request> requests() {
    return log.requests.whole();
  }

  /** Forgets the requests so far. The routes stay. */
  public void clear() {
    log.requests.clear();
  }

  /**
   * Hands each fitting request to the handler, in windows that open later too. The newest fitting
   * route wins. The handler runs on the app's event thread; it may keep the route and decide later.
   * If it throws, the request is aborted and the test's next step fails.
   */
  public Subscription route(String pattern, Consumer<Route> handler) {
    return driver.step("Route " + pattern, () -> routes.add(UrlPattern.of(pattern), handler));
  }

  /** As {@link #route(String, Consumer)}, for the URLs that pass a test. */
  public Subscription route(Predicate<String> url, Consumer<Route> handler) {
    return driver.step("Route requests", () -> routes.add(url, handler));
  }

  /** Runs the action, and gives the first fitting request that starts after that. */
  public Request waitForRequest(String pattern, Runnable action) {
    Predicate<String> url = UrlPattern.of(pattern);
    return await(
        "a request to " + pattern,
        action,
        request -> Optional.of(request).filter(r -> url.test(r.url())));
  }

  /** As {@link #waitForRequest(String, Runnable)}, for a request that passes a test. */
  public Request waitForRequest(Predicate<Request> fits, Runnable action) {
    return await("a fitting request", action, request -> Optional.of(request).filter(fits));
  }

  /** Runs the action, and gives the first response to a fitting request that starts after that. */
  public Response waitForResponse(String pattern, Runnable action) {
    Predicate<String> url = UrlPattern.of(pattern);
    return await(
        "a response from " + pattern,
        action,
        request -> request.response().filter(r -> url.test(r.url())));
  }

  /** As {@link #waitForResponse(String, Runnable)}, for a response that passes a test. */
  public Response waitForResponse(Predicate<Response> fits, Runnable action) {
    return await("a fitting response", action, request -> request.response().filter(fits));
  }

  /** Removes all routes, and forgets the requests so far. */
  public void reset() {
    routes.clear();
    clear();
  }

  private <T> T await(String what, Runnable action, Function<Request, Optional<T>> pick) {
    return driver.step(
        "Wait for " + what,
        () -> {
          Set<Request> before = new HashSet<>(log.requests.kept());
          action.run();
          return driver.until(
              new Expectation(what, "to come"),
              () -> {
                List<Request> since =
                    log.requests.kept().stream()
                        .filter(request -> !before.contains(request) && !request.isPreflight())
                        .toList();
                return since.stream()
                    .map(pick)
                    .flatMap(Optional::stream)
                    .findFirst()
                    .orElseThrow(() -> NotYet.among("requests", since, Request::toString));
              });
        });
  }
}
