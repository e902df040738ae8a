package dev.cathode.config;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of several parts of a suite, counted from 1. */
public record Shard(int index, int count) {
  private static final Pattern TEXT = Pattern.compile("(\\d{1,4})\\s*/\\s*(\\d{1,4})");

  public Shard {
    if (index < 1 || index > count) {
      throw new IllegalArgumentException("shards are counted from 1 up to their number");
    }
  }

  /**
   * Reads a text such as {@code 2/4}.
   *
   * @throws IllegalArgumentException with what to write instead
   */
  public static Shard parse(String text) {
    Matcher match = TEXT.matcher(text);
    if (!match.matches()) {
      throw new IllegalArgumentException("write a shard and the number of shards, such as 2/4");
    }
    return new Shard(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
