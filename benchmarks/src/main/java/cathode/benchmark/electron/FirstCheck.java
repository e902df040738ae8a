package cathode.benchmark.electron;

/** A program that launches the app, and prints the time at which its first check has passed. */
public final class FirstCheck {
  static final String PASSED = "passed at ";

  private FirstCheck() {}

  public static void main(String[] args) {
    try (Tool tool = Tool.launch(args[0])) {
      tool.expectText(Shop.HEADING, "Shop");
      long now = System.currentTimeMillis();
      System.out.println(PASSED + now);
    }
    System.exit(0);
  }
}
