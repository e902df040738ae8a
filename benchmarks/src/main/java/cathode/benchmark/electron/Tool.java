package cathode.benchmark.electron;

import org.jspecify.annotations.Nullable;

/** A test tool with the app open. Each is used as its own documentation recommends. */
interface Tool extends AutoCloseable {
  @Nullable Object evaluate(String expression);

  String text(Find element);

  /** Waits until the element has the text. */
  void expectText(Find element, String text);

  void click(Find element);

  void fill(Find field, String text);

  /** Presses a key for each character. */
  void type(Find field, String text);

  byte[] screenshot();

  @Override
  void close();

  default double number(String expression) {
    return Double.parseDouble(String.valueOf(evaluate(expression)));
  }

  static Tool launch(String name) {
    return switch (name) {
      case "cathode" -> CathodeTool.launch();
      case "playwright" -> new PlaywrightTool();
      case "selenium" -> new SeleniumTool();
      case "bare" -> new BareTool();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
