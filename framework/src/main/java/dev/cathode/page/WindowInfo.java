package dev.cathode.page;

import dev.cathode.internal.support.Phrases;

/** A window's title and URL at one moment, by which a test can choose it. */
public record WindowInfo(String title, String url) {
  @Override
  public String toString() {
    return Phrases.quote(title) + " (" + Phrases.cut(url, 200) + ")";
  }
}
