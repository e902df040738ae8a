package dev.cathode.page;

import dev.cathode.CathodeException;
import dev.cathode.internal.driver.Scope;
import dev.cathode.internal.script.DocumentGone;
import dev.cathode.internal.wait.NotYet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Sets the controls that a user sets through a native list or dialog, and toggles. */
final class FormAction {
  private final Query query;

  FormAction(Query query) {
    this.query = query;
  }

  void setChecked(boolean wanted) {
    String goal = wanted ? "to be checked" : "to be unchecked";
    if (query.until(goal, this::isChecked) == wanted) {
      return;
    }
    new PointerAction(query).click(ClickOptions.left());
    query.until(
        goal,
        scope -> {
          // A box that leaves the page when it is ticked, as in a list of open items, has obeyed.
          if (query.call(scope, "count").asInt() == 1 && isChecked(scope) != wanted) {
            throw new NotYet("a click had not changed it");
          }
          return true;
        });
  }

  private boolean isChecked(Scope scope) {
    return query.call(scope, "read", "checked").asBoolean();
  }

  void selectOptions(List<String> valuesOrLabels) {
    query.until(
        "to offer " + valuesOrLabels,
        scope -> once(() -> query.call(scope, "selectOptions", valuesOrLabels)));
  }

  void upload(List<Path> files) {
    for (Path file : files) {
      if (!Files.exists(file)) {
        throw new CathodeException(
            "Cannot upload " + file.toAbsolutePath() + ": there is no such file.");
      }
    }
    Map<String, ?> params =
        Map.of("files", files.stream().map(file -> file.toAbsolutePath().toString()).toList());
    query.until(
        "to take files",
        scope -> {
          query.call(scope, "startUpload", files.size());
          return files.isEmpty()
              || once(
                  () ->
                      scope
                          .isolated()
                          .sendForNode(
                              "DOM.setFileInputFiles",
                              params,
                              PageScripts.locators(),
                              "fileInput",
                              query.selector().steps(),
                              files.size()));
        });
  }

  /** A change that makes the page navigate has been made, though no answer comes. */
  private static boolean once(Runnable change) {
    try {
      change.run();
    } catch (DocumentGone gone) {
      if (!gone.callMayHaveRun()) {
        throw gone;
      }
    }
    return true;
  }
}
