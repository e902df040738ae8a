package dev.cathode.junit;

import dev.cathode.config.Settings;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What the tests of one execution of the engine have in common. */
final class Run implements Stored {
  private final Settings settings;
  private final Fields fields = new Fields();

  private Run(ExtensionContext root) {
    settings = Parameters.settings(root::getConfigurationParameter);
  }

  static Run of(ExtensionContext context) {
    ExtensionContext root = context.getRoot();
    return Stored.in(root, Run.class, Run.class, () -> new Run(root));
  }

  Settings settings() {
    return settings;
  }

  Fields fields() {
    return fields;
  }

  @Override
  public void close() {}
}
