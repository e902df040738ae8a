package dev.cathode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams, in UTF-8 whatever the locale: programs read what the command prints. */
record Console(InputStream in, PrintStream out, PrintStream err) {
  static Console of(InputStream in, OutputStream out, OutputStream err) {
    return new Console(in, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
  }
}
