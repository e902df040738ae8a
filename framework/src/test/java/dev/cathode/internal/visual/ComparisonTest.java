package dev.cathode.internal.visual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.page.ScreenshotOptions;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static final Tolerance EXACT = new Tolerance(0, 0, 0, false);

  private static Picture grey(int width, int height, int level) {
    int[] argb = new int[width * height];
    Arrays.fill(argb, Picture.grey(level));
    return new Picture(width, height, argb);
  }

  @Test
  void theThresholdIsAShareOfTheWayFromBlackToWhite() {
    Tolerance tenth = new Tolerance(0.1, 0, 0, false);
    assertThat(new Comparison(grey(1, 1, 0), grey(1, 1, 25), tenth).matches()).isTrue();
    assertThat(new Comparison(grey(1, 1, 0), grey(1, 1, 26), tenth).matches()).isFalse();
    assertThat(new Comparison(grey(1, 1, 7), grey(1, 1, 7), EXACT).matches()).isTrue();
    assertThat(new Comparison(grey(1, 1, 7), grey(1, 1, 8), EXACT).matches()).isFalse();
  }

  @Test
  void countsPixelsAgainstANumberOrARatio() {
    Picture marked = grey(10, 10, 0);
    marked.mask(7.5, -3, 20, 1);
    Function<Tolerance, Comparison> within =
        limit -> new Comparison(grey(10, 10, 0), marked, limit);

    assertThat(within.apply(new Tolerance(0, 3, 0, false)).matches()).isTrue();
    assertThat(within.apply(new Tolerance(0, 0, 0.03, false)).matches()).isTrue();
    assertThat(within.apply(new Tolerance(0, 0, 0.029, false)).matches()).isFalse();
    assertThat(within.apply(new Tolerance(0, 2, 0, false)).mismatch())
        .isEqualTo("3 of its 100 pixels differed (3.00%), and 2 are allowed");
    assertThat(within.apply(new Tolerance(0, 0, 0, true)).matches()).isTrue();
  }

  @Test
  void anotherSizeNeverMatchesAndShowsWhatIsExtra() {
    Comparison comparison =
        new Comparison(grey(3, 2, 255), grey(2, 3, 255), new Tolerance(0.02, 0, 1, false));

    assertThat(comparison.matches()).isFalse();
    Picture difference = comparison.difference();
    assertThat(List.of(difference.at(0, 0), difference.at(2, 0), difference.at(0, 2)))
        .containsExactly(0xFFFFFFFF, 0xFFFF0000, 0xFFFF0000);
  }

  @Test
  void refusesAToleranceThatMeansNothing() {
    ScreenshotOptions options = ScreenshotOptions.defaults();
    assertThatThrownBy(() -> options.withMaxDiffPixelRatio(5))
        .hasMessage("The ratio is from 0 to 1, not 5.0");
    assertThatThrownBy(() -> options.withThreshold(Double.NaN)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> options.withMaxDiffPixels(-1)).hasMessageContaining("at least 0");
  }
}
