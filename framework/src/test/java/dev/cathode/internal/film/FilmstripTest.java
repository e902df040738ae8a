package dev.cathode.internal.film;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.timeline.Still;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FilmstripTest {
  private final Filmstrip strip = new Filmstrip();

  private static Still still(long millis, int size, int content) {
    return new Still(
        Instant.ofEpochMilli(millis), ByteBuffer.allocate(size).putInt(content).array());
  }

  private List<Long> times() {
    return strip.stills().stream().map(still -> still.time().toEpochMilli()).toList();
  }

  @Test
  void aRepeatAddsNothing() {
    assertThat(strip.add(still(0, 10, 1))).isTrue();
    assertThat(strip.add(still(900, 10, 1))).isFalse();
    assertThat(times()).containsExactly(0L);
  }

  @Test
  void aBurstIsSpacedOutButKeepsHowItEnded() {
    IntStream.rangeClosed(0, 25).forEach(i -> strip.add(still(i * 20L, 10, i)));
    assertThat(times()).containsExactly(0L, 200L, 400L, 500L);
  }

  @Test
  void anHourKeepsItsStartItsEndAndAnEvenSpread() {
    IntStream.range(0, 3600).forEach(i -> strip.add(still(i * 1000L, 10, i)));

    List<Long> times = times();
    assertThat(times).hasSize(Filmstrip.LIMIT).isSorted().startsWith(0L);
    assertThat(times.get(Filmstrip.LIMIT - Filmstrip.ENDING)).isEqualTo(3_590_000L);
    assertThat(IntStream.range(1, times.size()).mapToLong(i -> times.get(i) - times.get(i - 1)))
        .allMatch(gap -> gap < 180_000);
  }

  @Test
  void aNewViewOutlastsABlinkingCaret() {
    for (int i = 0; i < 600; i++) {
      strip.add(still(i * 500L, i == 77 ? 30_000 : 20_000 + i % 2, i % 2));
    }

    assertThat(times()).hasSizeLessThanOrEqualTo(Filmstrip.LIMIT).contains(77 * 500L);
    List<Still> stills = strip.stills();
    IntStream.range(1, stills.size())
        .forEach(i -> assertThat(stills.get(i).jpeg()).isNotEqualTo(stills.get(i - 1).jpeg()));
  }
}
