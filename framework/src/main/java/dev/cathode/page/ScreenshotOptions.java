package dev.cathode.page;

import dev.cathode.internal.visual.Tolerance;
import java.util.List;
import java.util.stream.Stream;

/** What {@code matchesScreenshot} overlooks, immutable. Start from {@link #defaults()}. */
public final class ScreenshotOptions {
  private final List<Locator> masks;
  private final double threshold;
  private final int maxDiffPixels;
  private final double maxDiffPixelRatio;

  private ScreenshotOptions(
      List<Locator> masks, double threshold, int maxDiffPixels, double maxDiffPixelRatio) {
    this.masks = masks;
    this.threshold = threshold;
    this.maxDiffPixels = maxDiffPixels;
    this.maxDiffPixelRatio = maxDiffPixelRatio;
  }

  /** No masks, a threshold of 0.02, and no pixel may differ by more. */
  public static ScreenshotOptions defaults() {
    return new ScreenshotOptions(List.of(), 0.02, 0, 0);
  }

  /** Also leaves out the boxes of all visible matches, which may be in any frame of the window. */
  public ScreenshotOptions withMask(Locator... more) {
    List<Locator> all = Stream.concat(masks.stream(), Stream.of(more)).toList();
    return new ScreenshotOptions(all, threshold, maxDiffPixels, maxDiffPixelRatio);
  }

  /** How far apart two colours may be and count as the same: 0 is not at all, 1 black and white. */
  public ScreenshotOptions withThreshold(double distance) {
    return new ScreenshotOptions(
        masks, fraction("threshold", distance), maxDiffPixels, maxDiffPixelRatio);
  }

  /** How many pixels may differ. It replaces any ratio. */
  public ScreenshotOptions withMaxDiffPixels(int pixels) {
    if (pixels < 0) {
      throw new IllegalArgumentException("The number of pixels is at least 0, not " + pixels);
    }
    return new ScreenshotOptions(masks, threshold, pixels, 0);
  }

  /** The share of all pixels that may differ, such as 0.01 for 1%. It replaces any number. */
  public ScreenshotOptions withMaxDiffPixelRatio(double ratio) {
    return new ScreenshotOptions(masks, threshold, 0, fraction("ratio", ratio));
  }

  private static double fraction(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException("The " + name + " is from 0 to 1, not " + value);
    }
    return value;
  }

  List<Locator> masks() {
    return masks;
  }

  Tolerance tolerance() {
    return new Tolerance(threshold, maxDiffPixels, maxDiffPixelRatio, !masks.isEmpty());
  }
}
