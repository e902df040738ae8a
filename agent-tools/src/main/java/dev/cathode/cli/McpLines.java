package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cathode.internal.support.Deadline;
import dev.cathode.internal.support.Json;
import dev.cathode.internal.support.Phrases;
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
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stands between the standard streams and the SDK's transport, which stops reading for good at a
 * line that it cannot parse, and drops the answers that are under way when its input ends.
 */
final class McpLines {
  /** Only a request that the SDK will never answer, as one before initialisation, uses this up. */
  private static final Duration LAST_ANSWERS = Duration.ofSeconds(5);

  private final Console console;
  private final McpJsonMapper json;
  private final BufferedReader reader;
  private final Waiter waiter = new Waiter(LAST_ANSWERS);
  private final AtomicInteger unanswered = new AtomicInteger();
  private final CountDownLatch ended = new CountDownLatch(1);

  McpLines(Console console, McpJsonMapper json) {
    this.console = console;
    this.json = json;
    reader = new BufferedReader(new InputStreamReader(console.in(), UTF_8));
  }

  /** The lines that are messages. Each other one is answered with an error. */
  InputStream input() {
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
    for (String line; (line = reader.readLine()) != null; ) {
      if (!line.isBlank() && isMessage(line)) {
        return line + "\n";
      }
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

  private boolean isMessage(String line) {
    try {
      if (McpSchema.deserializeJsonRpcMessage(json, line) instanceof McpSchema.JSONRPCRequest) {
        unanswered.incrementAndGet();
      }
      return true;
    } catch (IOException | RuntimeException e) {
      ObjectNode answer = Json.MAPPER.createObjectNode().put("jsonrpc", "2.0").putNull("id");
      answer
          .putObject("error")
          .put(
              "code",
              e instanceof JsonParseException
                  ? McpSchema.ErrorCodes.PARSE_ERROR
                  : McpSchema.ErrorCodes.INVALID_REQUEST)
          .put("message", "Not a JSON-RPC message: " + Phrases.quote(line));
      console.out().print(answer + "\n");
      return false;
    }
  }
}
