package dev.cathode.network;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.AppGoneException;
import dev.cathode.cdp.Subscription;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.protocol.Reply;
import dev.cathode.internal.support.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Holds requests for the test's handlers. While there are none, no request is held. */
final class Routes {
  private record Rule(Predicate<String> url, Consumer<Route> handler) {}

  private final Driver driver;
  private final Consumer<Boolean> onRouting;
  private final Detours detours;
  private final List<Rule> rules = new CopyOnWriteArrayList<>();

  Routes(Driver driver, Consumer<Boolean> onRouting) {
    this.driver = driver;
    this.onRouting = onRouting;
    detours = new Detours(driver.connection().root());
    driver.connection().onEnd(detours::close);
    driver
        .targets()
        .prepareEach(
            target -> {
              target.session().on("Fetch.requestPaused", event -> paused(target, event));
              if (!rules.isEmpty()) {
                intercept(target, true);
              }
            });
  }

  synchronized Subscription add(Predicate<String> url, Consumer<Route> handler) {
    Rule rule = new Rule(url, handler);
    rules.add(0, rule);
    if (rules.size() == 1) {
      onRouting.accept(true);
      interceptAll(true);
    }
    return () -> remove(List.of(rule));
  }

  void clear() {
    remove(rules);
  }

  private synchronized void remove(List<Rule> which) {
    if (rules.removeAll(List.copyOf(which)) && rules.isEmpty()) {
      interceptAll(false);
      onRouting.accept(false);
      detours.expectNoneBack();
    }
  }

  private void interceptAll(boolean on) {
    Deadline deadline = driver.waiter().callDeadline();
    driver.targets().all().stream()
        .map(target -> intercept(target, on))
        .toList()
        .forEach(reply -> reply.endsBy(deadline));
  }

  private static Reply intercept(Target target, boolean on) {
    // What comes from the cache makes no request, and so could not be stubbed.
    target.session().post("Network.setCacheDisabled", Map.of("cacheDisabled", on));
    return target.session().post(on ? "Fetch.enable" : "Fetch.disable", Map.of());
  }

  private void paused(Target target, JsonNode event) {
    // With no rules, the user has enabled Fetch through cdp() and answers there.
    if (rules.isEmpty()) {
      return;
    }
    Route route = new Route(target.session(), detours, event);
    Request request = route.request();
    try {
      if (detours.advance(route, event)) {
        return;
      }
      Optional<Rule> rule = rules.stream().filter(one -> one.url().test(request.url())).findFirst();
      if (rule.isEmpty()) {
        route.resume();
      } else if (request.isPreflight()) {
        String askedMethod = request.headers().getOrDefault("Access-Control-Request-Method", "");
        String askedHeaders = request.headers().getOrDefault("Access-Control-Request-Headers", "");
        route.fulfill(
            204,
            Map.of(
                "Access-Control-Allow-Methods",
                askedMethod,
                "Access-Control-Allow-Headers",
                askedHeaders,
                "Access-Control-Allow-Private-Network",
                "true"),
            new byte[0]);
      } else {
        rule.get().handler().accept(route);
      }
    } catch (AppGoneException gone) {
      // The next step reports this.
    } catch (RuntimeException | AssertionError e) {
      driver.failNextStep("The route handler failed on " + request.url(), e);
      if (!route.isDecided()) {
        route.abort();
      }
    }
  }
}
