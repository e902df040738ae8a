package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Threads;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.internal.wait.Waiter;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the standard streams and the SDK's transport, which stops reading for good at a
 * line that it cannot parse, reads nothing while a tool runs, and drops the answers that are under
 * way when its input ends.
 */
final class McpLines {
  /** Only a request that the SDK will never answer, as one before initialisation, uses this up. */
  private static final Duration LAST_ANSWERS = Duration.ofSeconds(5);

  /** A message, with its id if it is a request. */
  private record Line(String text, @Nullable Object id) {}

  private static final Line END = new Line("", null);

  private final Console console;
  private final McpJsonMapper json;
  private final BlockingQueue<Line> waiting = new LinkedBlockingQueue<>();
  private final Waiter waiter = new Waiter(LAST_ANSWERS);
  private final AtomicInteger unanswered = new AtomicInteger();
  private final CountDownLatch ended = new CountDownLatch(1);

  McpLines(Console console, McpJsonMapper json) {
    this.console = console;
    this.json = json;
  }

  /** Starts reading, and gives the messages that are the SDK's to answer. */
  InputStream input() {
    Threads.start("mcp-input", this::readAhead);
    return new InputStream() {
      private InputStream line = InputStream.nullInputStream();

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (line.available() == 0) {
          line = new ByteArrayInputStream(nextMessage().getBytes(UTF_8));
        }
        return line.read(into, offset, length);
      }
    };
  }

  /** The transport flushes after each message. */
  OutputStream output() {
    return new ByteArrayOutputStream() {
      @Override
      public synchronized void flush() {
        console.out().write(buf, 0, count);
        reset();
        unanswered.decrementAndGet();
        waiter.wake();
      }
    };
  }

  void awaitEnd() throws InterruptedException {
    ended.await();
  }

  private String nextMessage() throws IOException {
    Line line;
    try {
      line = waiting.take();
    } catch (InterruptedException closing) {
      throw new InterruptedIOException();
    }
    if (line.id() != null) {
      unanswered.incrementAndGet();
    }
    if (!line.equals(END)) {
      return line.text() + "\n";
    }
    waiter.until(
        Deadline.after(LAST_ANSWERS),
        () -> {
          if (unanswered.get() > 0) {
            throw new NotYet("answers were under way");
          }
          return true;
        },
        last -> false);
    ended.countDown();
    return "";
  }

  private void readAhead() {
    try {
      new BufferedReader(new InputStreamReader(console.in(), UTF_8))
          .lines()
          .filter(line -> !line.isBlank())
          .forEach(this::take);
    } finally {
      waiting.add(END);
    }
  }

  private void take(String line) {
    McpSchema.JSONRPCMessage message;
    try {
      message = McpSchema.deserializeJsonRpcMessage(json, line);
    } catch (IOException | RuntimeException e) {
      int code =
          e instanceof JsonParseException
              ? McpSchema.ErrorCodes.PARSE_ERROR
              : McpSchema.ErrorCodes.INVALID_REQUEST;
      answer(
          null,
          "error",
          Map.of("code", code, "message", "Not a JSON-RPC message: " + Phrases.quote(line)));
      return;
    }
    if (message instanceof McpSchema.JSONRPCRequest request) {
      if (request.method().equals(McpSchema.METHOD_PING)) {
        answer(request.id(), "result", Map.of());
      } else {
        waiting.add(new Line(line, request.id()));
      }
    } else if (message instanceof McpSchema.JSONRPCNotification note
        && note.method().equals("notifications/cancelled")
        && note.params() instanceof Map<?, ?> params) {
      waiting.removeIf(call -> call.id() != null && call.id().equals(params.get("requestId")));
    } else {
      waiting.add(new Line(line, null));
    }
  }

  private void answer(@Nullable Object id, String kind, Map<String, ?> content) {
    ObjectNode answer = Json.MAPPER.createObjectNode().put("jsonrpc", "2.0");
    console.out().print(Json.write(answer.putPOJO("id", id).putPOJO(kind, content)) + "\n");
  }
}
