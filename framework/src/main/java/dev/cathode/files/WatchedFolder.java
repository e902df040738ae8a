package dev.cathode.files;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.files.Baseline;
import dev.cathode.internal.files.Difference;
import dev.cathode.timeline.LogLine;
import dev.cathode.timeline.Timeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.AssertProvider;

/**
 * A folder whose changes are counted. AssertJ's {@code assertThat} takes it.
 *
 * <p>A file has changed if its bytes or its executable bit have. Links are not followed; empty
 * folders and all that is in {@code .git} do not count.
 */
public class WatchedFolder implements AssertProvider<FolderAssert> {
  private final Baseline baseline;
  private final Timeline timeline;
  private final Settings settings;

  /** For Cathode's own modules. */
  protected WatchedFolder(Baseline baseline, Timeline timeline, Settings settings) {
    this.baseline = baseline;
    this.timeline = timeline;
    this.settings = settings;
  }

  /**
   * Reads a folder, and counts its changes from now.
   *
   * @param timeline gets the diff; give the app's to have it in the report
   */
  public static WatchedFolder of(Path folder, Timeline timeline) {
    if (!Files.isDirectory(folder)) {
      throw new CathodeException("There is no folder to watch at " + folder.toAbsolutePath());
    }
    Baseline baseline = new Baseline(folder.toAbsolutePath().normalize(), null);
    baseline.checkpoint();
    return new WatchedFolder(baseline, timeline, Settings.fromSystem());
  }

  /** The folder to which paths are relative. */
  public Path root() {
    return baseline.root();
  }

  /** Forgets the changes so far, such as a test's own set-up or an earlier turn's work. */
  public void checkpoint() {
    reportChanges();
    baseline.checkpoint();
  }

  /** The files that differ now, ordered by path. */
  public List<FileChange> changes() {
    return baseline.differences().stream().map(FileChange::of).toList();
  }

  /** The {@link #changes} as a unified diff. */
  public String diff() {
    return Difference.diff(baseline.differences());
  }

  /** Puts the diff into the report, unless it is there. A failure to read is only logged. */
  public void reportChanges() {
    try {
      if (baseline.isKnown()) {
        baseline.report(baseline.differences(), timeline);
      }
    } catch (CathodeException e) {
      timeline.log("cathode", LogLine.Level.WARNING, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public FolderAssert assertThat() {
    return new FolderAssert(this, baseline, timeline, settings.get(Setting.ACTION_TIMEOUT));
  }

  @Override
  public String toString() {
    return "folder " + root();
  }
}
