package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message between the main process and a window, with its arguments as plain Java values. */
public record IpcMessage(Kind kind, String channel, List<@Nullable Object> args) {
  /** How it was sent. */
  public enum Kind {
    /** {@code ipcRenderer.send} or {@code sendSync}. */
    FROM_RENDERER,
    /** {@code ipcRenderer.invoke}, on a channel that has a handler. */
    INVOKED,
    /** {@code webContents.send}. */
    TO_RENDERER
  }

  static IpcMessage read(String name, JsonNode arguments) {
    int space = name.indexOf(' ');
    return new IpcMessage(
        Kind.valueOf(name.substring(0, space)),
        name.substring(space + 1),
        arguments.valueStream().map(Json::toPlain).toList());
  }
}
