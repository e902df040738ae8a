package dev.cathode.vscode;

/** The shared editor as one that was attached to sees it. */
public final class Unbridged {
  private Unbridged() {}

  public static Workbench of(Workbench workbench) {
    return new Workbench(workbench, workbench.window().selectors(), null);
  }
}
