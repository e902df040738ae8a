package dev.cathode.app;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.config.Setting;
import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.wait.Expectation;
import dev.cathode.internal.wait.NotYet;
import java.nio.file.Path;
import org.opentest4j.AssertionFailedError;

/**
 * A finished download.
 *
 * @param path where it is: where the app put it, or else in a folder that goes when the app closes
 */
public record Download(String url, String suggestedFilename, Path path) {
  static Download startedBy(Runnable action, Inspector inspector) {
    int index = inspector.call("downloads").size();
    action.run();
    Driver driver = inspector.driver();
    JsonNode download =
        driver.until(
            new Expectation("a download", "to finish"),
            driver.settings().get(Setting.COMMAND_TIMEOUT),
            () -> {
              JsonNode next = inspector.call("downloads").path(index);
              if (next.isMissingNode() || next.path("state").asText().equals("progressing")) {
                throw new NotYet(
                    next.isMissingNode() ? "none had started" : "it was still under way");
              }
              return next;
            });
    String url = download.path("url").asText();
    if (!download.path("state").asText().equals("completed")) {
      throw new AssertionFailedError(
          "The download of " + url + " was " + download.path("state").asText() + ".");
    }
    return new Download(
        url, download.path("name").asText(), Path.of(download.path("path").asText()));
  }
}
