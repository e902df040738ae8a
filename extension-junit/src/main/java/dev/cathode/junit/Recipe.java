package dev.cathode.junit;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.timeline.Timeline;
import dev.cathode.vscode.VsCode;
import dev.cathode.vscode.VsCodeOptions;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How to launch the app of some tests.
 *
 * @param identity equal for recipes whose tests may share one app
 * @param restoresWorkspace whether a new launch starts from the same files
 */
record Recipe(
    Object identity,
    Isolation isolation,
    boolean restoresWorkspace,
    BiFunction<LaunchContext, Timeline, Running> launcher) {

  static Recipe electron(Object identity, Function<LaunchContext, LaunchOptions> options) {
    return new Recipe(
        identity,
        Isolation.TEST,
        true,
        (context, timeline) ->
            new RunningApp(
                ElectronApp.launch(
                    options
                        .apply(context)
                        .withFallbackSettings(context.settings())
                        .withTimeline(timeline))));
  }

  static Recipe vsCode(Object identity, Function<LaunchContext, VsCodeOptions> options) {
    return new Recipe(
        identity,
        Isolation.TEST,
        true,
        (context, timeline) ->
            new RunningEditor(
                VsCode.launch(
                    options
                        .apply(context)
                        .withFallbackSettings(context.settings())
                        .withTimeline(timeline))));
  }

  Recipe sharedBy(Isolation level) {
    return new Recipe(identity, level, restoresWorkspace, launcher);
  }

  Recipe inPlace(boolean inPlace) {
    return new Recipe(identity, isolation, !inPlace, launcher);
  }
}
