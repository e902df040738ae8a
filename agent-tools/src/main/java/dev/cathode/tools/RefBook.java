package dev.cathode.tools;

import dev.cathode.page.ElementRefs;
import dev.cathode.page.Frame;
import dev.cathode.page.Locator;
import dev.cathode.page.Searchable;
import java.util.Map;
import java.util.TreeMap;

/** The refs that have been given out, and what the latest of them were called. */
final class RefBook {
  private static final int LABELS_KEPT = 2000;

  private final ElementRefs refs;
  private final TreeMap<Long, String> labels;

  RefBook(Memory memory) {
    refs = new ElementRefs(memory.issuer(), memory.nextRef());
    labels = new TreeMap<>(memory.labels());
  }

  ElementRefs.Outline outline(Searchable root) {
    ElementRefs.Outline outline = refs.outline(root);
    labels.putAll(outline.labels());
    while (labels.size() > LABELS_KEPT) {
      labels.pollFirstEntry();
    }
    return outline;
  }

  Locator in(Frame frame, long number) {
    return refs.in(frame, number);
  }

  String labelOf(long number) {
    return labels.getOrDefault(number, "");
  }

  String explainAbsent(long number) {
    if (number >= refs.next() || number == 0) {
      return "No snapshot has given the ref e" + number + ". Take a snapshot, or use a candidate.";
    }
    String was = labels.containsKey(number) ? " (" + labels.get(number) + ")" : "";
    return "The ref e%d%s is stale: its element has gone, shows other content or is in another window. Take a new snapshot, or use a candidate."
        .formatted(number, was);
  }

  long next() {
    return refs.next();
  }

  Map<Long, String> labels() {
    return Map.copyOf(labels);
  }
}
