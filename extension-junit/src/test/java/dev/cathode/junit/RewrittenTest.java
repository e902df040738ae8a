package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.internal.support.Secrets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

class RewrittenTest {
  private static final Secrets SECRETS = new Secrets(List.of("hunter22"));

  private record Login(String password) {}

  private static final class Refused extends RuntimeException {
    private final Login login = new Login("hunter22");

    @Override
    public String getMessage() {
      return "Refused " + login;
    }
  }

  @Test
  void valuesThatCannotBeSerializedAreKeptAsText() {
    Throwable thrown =
        new AssertionFailedError("They differ", List.of(), List.of(new Login("hunter22")));

    assertThat(Rewritten.copyOf(thrown, SECRETS, "\nReport: here"))
        .hasMessage("They differ\nReport: here")
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            copy ->
                assertThat(copy.getActual().getStringRepresentation())
                    .isEqualTo("[Login[password=[hidden]]]"));
  }

  @Test
  void aFailureThatCannotBeCopiedStillLosesItsSecrets() {
    assertThat(Rewritten.copyOf(new Refused(), SECRETS, "\nReport: here"))
        .hasMessageEndingWith("Refused Login[password=[hidden]]")
        .hasStackTraceContaining("Report: here");
  }
}
