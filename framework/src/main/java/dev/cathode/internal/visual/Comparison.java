package dev.cathode.internal.visual;

import com.dropbox.differ.Color;
import com.dropbox.differ.ColorKt;
import com.dropbox.differ.Image;
import com.dropbox.differ.Mask;
import com.dropbox.differ.SimpleImageComparator;
import java.util.Arrays;
import java.util.Locale;

/** Two pictures, compared pixel by pixel. */
public final class Comparison {
  /** The library measures in a space where each of red, green and blue runs from 0 to 1. */
  private static final double BLACK_TO_WHITE = Math.sqrt(3);

  private static final int RED = 0xFFFF0000;

  private final Picture expected;
  private final Picture actual;
  private final Tolerance tolerance;
  private final float maxDistance;
  private final Mask distances;
  private final int differing;

  public Comparison(Picture expected, Picture actual, Tolerance tolerance) {
    this.expected = expected;
    this.actual = actual;
    this.tolerance = tolerance;
    maxDistance = (float) (tolerance.threshold() * BLACK_TO_WHITE);
    int width = Math.max(expected.width(), actual.width());
    int height = Math.max(expected.height(), actual.height());
    distances = new Mask(width, height, new float[width * height]);
    differing =
        new SimpleImageComparator(maxDistance, 0, 0)
            .compare(new Side(expected), new Side(actual), distances)
            .getPixelDifferences();
  }

  public boolean matches() {
    return sizesAgree() && differing <= allowed();
  }

  /** How the actual picture differs, to follow "but after 10 s". */
  public String mismatch() {
    if (!sizesAgree()) {
      return "it was " + actual.size() + " pixels, and the baseline is " + expected.size();
    }
    return String.format(
        Locale.ROOT,
        "%d of its %d pixels differed (%.2f%%), and %s allowed",
        differing,
        distances.getSize(),
        100.0 * differing / distances.getSize(),
        allowed() == 0 ? "none is" : allowed() + (allowed() == 1 ? " is" : " are"));
  }

  /** The expected picture, faded, with the pixels that differ in red. */
  public Picture difference() {
    int width = distances.getWidth();
    int[] argb = new int[distances.getSize()];
    Arrays.setAll(
        argb,
        at ->
            distances.getValue(at % width, at / width) > maxDistance
                ? RED
                : faded(expected.at(at % width, at / width)));
    return new Picture(width, distances.getHeight(), argb);
  }

  private static int faded(int argb) {
    int brightness = (((argb >> 16) & 0xFF) + ((argb >> 8) & 0xFF) + (argb & 0xFF)) / 3;
    return Picture.grey(255 - (255 - brightness) / 4);
  }

  private boolean sizesAgree() {
    return expected.width() == actual.width() && expected.height() == actual.height();
  }

  private int allowed() {
    return tolerance.allowedAmong(distances.getSize());
  }

  /** A picture as the library reads it. Masks on either side count, since their sizes may vary. */
  private final class Side implements Image {
    private final Picture picture;

    Side(Picture picture) {
      this.picture = picture;
    }

    @Override
    public int getWidth() {
      return picture.width();
    }

    @Override
    public int getHeight() {
      return picture.height();
    }

    @Override
    public Color getPixel(int x, int y) {
      boolean masked =
          tolerance.skipsMasks()
              && (expected.at(x, y) == Picture.MASK || actual.at(x, y) == Picture.MASK);
      return ColorKt.Color(masked ? Picture.MASK : picture.at(x, y));
    }
  }
}
