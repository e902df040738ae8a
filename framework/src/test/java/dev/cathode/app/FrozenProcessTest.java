package dev.cathode.app;

import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Only a timeout ends these cases, which makes them too slow for every run. */
@Tag("app")
@Tag("soak")
class FrozenProcessTest {
  @ParameterizedTest
  @MethodSource("dev.cathode.app.Sabotage#everyCase")
  void isNamed(Sabotage.Victim victim, Sabotage.Moment moment) throws Exception {
    String cause = victim == Sabotage.Victim.XVFB ? "Xvfb, is frozen" : "frozen";
    new Sabotage("STOP", victim, Duration.ofSeconds(10)).strikeDuring(moment, cause);
  }
}
