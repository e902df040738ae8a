package dev.cathode.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * In place of {@code @Test}, for a test whose results vary, as with a real model: runs it several
 * times, each in a newly launched app with a fresh workspace, and passes if enough trials do.
 *
 * <p>JUnit shows a failed trial as aborted, and fails the method itself if too few pass. A trial
 * whose app could not be started is counted apart, and left out of the pass rate.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@Execution(ExecutionMode.SAME_THREAD)
@ExtendWith(TrialProvider.class)
public @interface Trials {
  /** How often the test runs. */
  int runs();

  /** How many of the runs must pass, from 1 to {@link #runs}. */
  int mustPass();
}
