package cathode.benchmark.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;

/** A Markdown table on standard output, printed row by row. */
public final class Table {
  public Table(String title, String... columns) {
    System.out.println("\n## " + title + "\n");
    row((Object[]) columns);
    System.out.println("|---".repeat(columns.length) + "|");
  }

  /** A cell is a text, a figure, or a list of cells. */
  public void row(Object... cells) {
    System.out.println("| " + text(List.of(cells)) + " |");
  }

  private static String text(Object cell) {
    if (cell instanceof List<?> cells) {
      return cells.stream().map(Table::text).collect(Collectors.joining(" | "));
    }
    return cell instanceof Double figure
        ? BigDecimal.valueOf(figure).round(new MathContext(3)).toPlainString()
        : cell.toString();
  }
}
