package dev.cathode.vscode.internal.window;

import dev.cathode.internal.driver.CustomSearch;
import dev.cathode.internal.script.Script;
import dev.cathode.page.Locator;

/** Locators for what a part may lack. Such a piece counts as absent only while the part shows. */
public final class Piece {
  private static final Script PIECE =
      Script.isolated(Piece.class, "/dev/cathode/vscode/internal/window/piece.js");

  private Piece() {}

  /** The piece that messages call {@code name()}. */
  public static Locator of(Locator part, String name, String css) {
    return (Locator) new CustomSearch(PIECE, "piece", css, name + "()").in(part);
  }
}
