package dev.cathode.tools.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.CathodeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Text as people save it: UTF-8, or what its byte order mark says, with any line ends. */
public final class UserText {
  private UserText() {}

  public static String read(Path file) {
    if (!Files.exists(file)) {
      throw new CathodeException("There is no file " + file.toAbsolutePath() + ".");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    } catch (IOException e) {
      throw new CathodeException("Cannot read " + file + ": " + e, e);
    }
  }

  public static String read(InputStream in, String name) {
    try {
      BOMInputStream text =
          BOMInputStream.builder()
              .setInputStream(in)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : UTF_8;
      return charset
          .newDecoder()
          .decode(ByteBuffer.wrap(text.readAllBytes()))
          .toString()
          .replaceAll("\r\n?", "\n");
    } catch (CharacterCodingException e) {
      throw new CathodeException(name + " is not UTF-8. Save it in that encoding.", e);
    } catch (IOException e) {
      throw new CathodeException("Cannot read " + name + ": " + e, e);
    }
  }
}
