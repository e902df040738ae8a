package dev.cathode.junit;

import dev.cathode.config.Settings;
import dev.cathode.model.ScriptedModel;

/** What computed launch options can draw on. */
public interface LaunchContext {
  /** The scripted model that the tests will be given. It starts at the first call. */
  ScriptedModel model();

  /** Cathode's settings, from JUnit's configuration parameters and the environment. */
  Settings settings();
}
