package dev.cathode.internal.visual;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture's pixels. Nothing here draws with AWT, which would connect to the desktop. */
public final class Picture {
  /** Just off magenta, so that no page is likely to use it. */
  static final int MASK = 0xFFFE01FD;

  private final int width;
  private final int height;
  private final int[] argb;

  Picture(int width, int height, int[] argb) {
    this.width = width;
    this.height = height;
    this.argb = argb;
  }

  /**
   * Reads a PNG.
   *
   * @throws UncheckedIOException if it is none
   */
  public static Picture decode(byte[] png) {
    try {
      BufferedImage image =
          ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
      if (image == null) {
        throw new IOException("it is not a picture");
      }
      return new Picture(image.getWidth(), image.getHeight(), pixelsOf(image));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int[] pixelsOf(BufferedImage image) {
    int width = image.getWidth();
    if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    }
    // PNG optimisers save colourless pictures as grey, whose levels getRGB would brighten.
    int shift = image.getColorModel().getComponentSize(0) - 8;
    int[] levels = image.getRaster().getSamples(0, 0, width, image.getHeight(), 0, (int[]) null);
    Arrays.setAll(levels, at -> grey(levels[at] >> shift));
    return levels;
  }

  static int grey(int level) {
    return 0xFF000000 | level * 0x010101;
  }

  public byte[] png() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, height, argb, 0, width);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Paints over every pixel that the rectangle touches. */
  public void mask(double left, double top, double right, double bottom) {
    int from = clamp(Math.floor(left), width);
    int to = clamp(Math.ceil(right), width);
    for (int y = clamp(Math.floor(top), height); y < clamp(Math.ceil(bottom), height); y++) {
      Arrays.fill(argb, y * width + from, y * width + to, MASK);
    }
  }

  private static int clamp(double value, int limit) {
    return (int) Math.max(0, Math.min(limit, value));
  }

  /** The pixel, or a transparent one beyond the edges. */
  int at(int x, int y) {
    return x < width && y < height ? argb[y * width + x] : 0;
  }

  String size() {
    return width + "×" + height;
  }
}
