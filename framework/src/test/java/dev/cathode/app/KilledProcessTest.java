package dev.cathode.app;

import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("app")
class KilledProcessTest {
  @ParameterizedTest
  @MethodSource("dev.cathode.app.Sabotage#everyCase")
  void isNamed(Sabotage.Victim victim, Sabotage.Moment moment) throws Exception {
    String cause =
        switch (victim) {
          case RENDERER -> "crashed";
          case MAIN_PROCESS -> "signal 9";
          case XVFB -> "Xvfb, has died";
        };
    new Sabotage("KILL", victim, Duration.ofMinutes(1)).strikeDuring(moment, cause);
  }
}
