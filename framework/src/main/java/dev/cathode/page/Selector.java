package dev.cathode.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The steps from a document to its elements: as {@code query.js} reads them, and as Java code. */
record Selector(List<Map<String, ?>> steps, List<String> calls) {
  static final Selector DOCUMENT = new Selector(List.of(), List.of());

  Selector then(String call, Map<String, ?> step) {
    return new Selector(append(steps, step), append(calls, call));
  }

  /** The later steps get empty calls, so that each step still has one. */
  Selector respelled(int firstStep, String call) {
    List<String> spelled = new ArrayList<>(calls.subList(0, firstStep));
    spelled.add(call);
    spelled.addAll(Collections.nCopies(steps.size() - spelled.size(), ""));
    return new Selector(steps, List.copyOf(spelled));
  }

  private static <T> List<T> append(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return Collections.unmodifiableList(longer);
  }

  /** The calls up to and including a step. */
  String upTo(int step) {
    return calls.stream()
        .limit(step + 1L)
        .filter(call -> !call.isEmpty())
        .collect(Collectors.joining("."));
  }

  @Override
  public String toString() {
    return upTo(calls.size() - 1);
  }
}
