package dev.cathode.internal.visual;

/**
 * How unlike two pictures may be and still match.
 *
 * @param threshold how far apart two colours may be, where 1 is from black to white
 * @param pixels how many pixels may be further apart than that
 * @param ratio the same as a share of all pixels; the more generous of the two counts
 * @param skipsMasks whether what is painted as a mask in either picture is left out
 */
public record Tolerance(double threshold, int pixels, double ratio, boolean skipsMasks) {
  int allowedAmong(int allPixels) {
    return Math.max(pixels, (int) (ratio * allPixels));
  }
}
