package dev.cathode.vscode.parts;

import dev.cathode.internal.driver.Driver;
import java.util.List;
import java.util.function.Supplier;
import org.assertj.core.api.AssertProvider;

/** Texts in the editor, such as the labels of a list. Assertions on them look until they hold. */
public final class LiveList implements AssertProvider<LiveListAssert> {
  final Live<List<String>> live;

  /** Lets a wait go on while more texts may come. */
  final Runnable requireComplete;

  /** For Cathode's own parts. */
  public LiveList(Driver driver, String subject, Supplier<List<String>> reader) {
    this(driver, subject, reader, () -> {});
  }

  LiveList(Driver driver, String subject, Supplier<List<String>> reader, Runnable requireComplete) {
    this.live = new Live<>(driver, subject, reader);
    this.requireComplete = requireComplete;
  }

  /** The texts as they are now. To check them, prefer {@code assertThat}, which waits. */
  public List<String> get() {
    return live.get();
  }

  @Override
  public LiveListAssert assertThat() {
    return new LiveListAssert(this);
  }

  @Override
  public String toString() {
    return live.subject();
  }
}
