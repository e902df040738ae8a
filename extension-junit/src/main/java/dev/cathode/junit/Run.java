package dev.cathode.junit;

import dev.cathode.config.Settings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * What the tests of one execution of the engine have in common.
 *
 * @param unsettled by unique id, the evidence of tests whose last word JUnit has yet to give
 */
record Run(Settings settings, Fields fields, Map<String, Evidence> unsettled) {
  static Run of(ExtensionContext context) {
    ExtensionContext root = context.getRoot();
    return Stored.in(
        root,
        Run.class,
        Run.class,
        () ->
            new Run(
                Parameters.settings(root::getConfigurationParameter),
                new Fields(),
                new ConcurrentHashMap<>()));
  }
}
