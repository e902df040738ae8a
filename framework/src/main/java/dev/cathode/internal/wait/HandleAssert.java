package dev.cathode.internal.wait;

import dev.cathode.CathodeException;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on a handle. It equals no value, so AssertJ's own negative comparisons would always
 * pass, and are refused.
 *
 * @param <S> the concrete assertion class
 * @param <A> the handle
 */
public abstract class HandleAssert<S extends HandleAssert<S, A>, A> extends AbstractAssert<S, A> {
  private final String instead;

  /**
   * Assertions on {@code actual}.
   *
   * @param instead the assertions that a refusal points to
   */
  protected HandleAssert(A actual, Class<S> self, String instead) {
    super(actual, self);
    this.instead = instead;
  }

  @Override
  public S isNotEqualTo(Object other) {
    throw refusal();
  }

  @Override
  public S isNotIn(Object... values) {
    throw refusal();
  }

  @Override
  public S isNotIn(Iterable<?> values) {
    throw refusal();
  }

  private CathodeException refusal() {
    return new CathodeException(actual + " is a handle, not a value. Use " + instead + ".");
  }
}
