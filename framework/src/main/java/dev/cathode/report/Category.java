package dev.cathode.report;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.cathode.AppGoneException;
import dev.cathode.LaunchException;
import java.util.Locale;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Whose fault a failure is likely to be. */
public enum Category {
  /** The app did not do what the test expected. */
  ASSERTION("Product: unmet expectation"),
  /** The app crashed or quit. */
  CRASH("Product: crash"),
  /** The app, or something that it needs, could not be installed or started. */
  INFRASTRUCTURE("Infrastructure"),
  /** Anything else that the test threw. */
  ERROR("Error in the test");

  private final String title;

  Category(String title) {
    this.title = title;
  }

  /** The category of the failure, or of its nearest cause that has one. */
  public static Category of(Throwable failure) {
    for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
      if (cause instanceof LaunchException || cause instanceof OutOfMemoryError) {
        return INFRASTRUCTURE;
      } else if (cause instanceof AppGoneException) {
        return CRASH;
      } else if (cause instanceof AssertionError) {
        return ASSERTION;
      }
    }
    return ERROR;
  }

  /** Its name as reports show it. */
  public String title() {
    return title;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
