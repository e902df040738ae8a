package dev.cathode.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The steps from a document to its elements: as {@code query.js} reads them, and as Java code. */
record Selector(List<Map<String, ?>> steps, List<String> calls) {
  static final Selector DOCUMENT = new Selector(List.of(), List.of());

  Selector then(String call, Map<String, ?> step) {
    return new Selector(append(steps, step), append(calls, call));
  }

  private static <T> List<T> append(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return Collections.unmodifiableList(longer);
  }

  /** The calls up to and including a step. */
  String upTo(int step) {
    return String.join(".", calls.subList(0, step + 1));
  }

  @Override
  public String toString() {
    return String.join(".", calls);
  }
}
