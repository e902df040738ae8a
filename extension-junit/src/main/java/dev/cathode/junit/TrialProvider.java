package dev.cathode.junit;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Gives JUnit the trials of a method, and then the verdict. */
final class TrialProvider implements TestTemplateInvocationContextProvider {
  private record Invocation(int runs) implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int number) {
      return "trial " + number + " of " + runs;
    }
  }

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return AnnotationSupport.isAnnotated(context.getTestMethod(), Trials.class);
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    Trials trials =
        AnnotationSupport.findAnnotation(context.getTestMethod(), Trials.class).orElseThrow();
    TrialRound round = TrialRound.begin(context, trials);
    // JUnit runs each trial before it draws the next element, so the last draw sees them all.
    return IntStream.rangeClosed(0, trials.runs())
        .filter(
            done -> {
              if (done == trials.runs()) {
                round.judge();
              }
              return done < trials.runs();
            })
        .mapToObj(done -> new Invocation(trials.runs()));
  }
}
