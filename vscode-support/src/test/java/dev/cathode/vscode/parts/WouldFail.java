package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.Place;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import dev.cathode.vscode.Workbench;
import java.util.List;
import java.util.stream.Stream;

/** Failures that would come only at a timeout. */
final class WouldFail {
  private WouldFail() {}

  /** Checks what an action would say at its timeout, without waiting that long. */
  static void assertSays(Workbench workbench, Runnable action, String... parts) {
    Place.of(workbench)
        .driver()
        .until(
            new Expectation("the failure", "to say " + List.of(parts)),
            () -> {
              try {
                action.run();
              } catch (NotYet notYet) {
                String said = notYet.seen() + "\n" + notYet.details();
                if (Stream.of(parts).allMatch(said::contains)) {
                  return said;
                }
                throw notYet;
              }
              throw new AssertionError("The action succeeded");
            });
  }
}
