package dev.cathode.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.function.Consumer;

/** A protocol session: any method and any event, with no wrapper needed. */
public interface CdpSession {
  /**
   * Calls a method and waits for its result, for at most {@code cathode.timeout.command}.
   *
   * @throws CdpException if the app refuses the call, does not answer, or the target closes
   * @throws dev.cathode.AppGoneException if the app crashes or disconnects
   */
  JsonNode send(String method, Map<String, ?> params);

  /** Calls a method that takes no parameters. */
  default JsonNode send(String method) {
    return send(method, Map.of());
  }

  /**
   * Gives the listener the parameters of each such event, in order, on the app's event thread. The
   * listener may call {@link #send}.
   */
  Subscription on(String event, Consumer<JsonNode> listener);
}
