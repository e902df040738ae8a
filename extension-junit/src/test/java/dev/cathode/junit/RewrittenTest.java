package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.internal.support.Secrets;
import java.util.List;
import org.junit.jupiter.api.Test;

class RewrittenTest {
  @Test
  void noLineOfAMessageIsAWorkflowCommand() {
    Throwable thrown = new AssertionError("The chat said:\n  ::error::Boom\nstd::vector");

    assertThat(Rewritten.copyOf(thrown, new Secrets(List.of()), "\nReport: here"))
        .hasMessage("The chat said:\n  \\::error::Boom\nstd::vector\nReport: here");
  }
}
