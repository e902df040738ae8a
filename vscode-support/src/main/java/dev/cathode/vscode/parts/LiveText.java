package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.Driver;
import java.util.function.Supplier;
import org.assertj.core.api.AssertProvider;

/** A text in the editor, such as a terminal's. Assertions on it look until they hold. */
public final class LiveText implements AssertProvider<LiveTextAssert> {
  final Live<String> live;

  /** Throws if some of the text has been lost. */
  final Runnable requireWhole;

  /** For Cathode's own parts. */
  public LiveText(Driver driver, String subject, Supplier<String> reader) {
    this(driver, subject, reader, () -> {});
  }

  LiveText(Driver driver, String subject, Supplier<String> reader, Runnable requireWhole) {
    this.live = new Live<>(driver, subject, reader);
    this.requireWhole = requireWhole;
  }

  /** The text as it is now. To check it, prefer {@code assertThat}, which waits. */
  public String get() {
    return live.get();
  }

  @Override
  public LiveTextAssert assertThat() {
    return new LiveTextAssert(this);
  }

  @Override
  public String toString() {
    return live.subject();
  }
}
