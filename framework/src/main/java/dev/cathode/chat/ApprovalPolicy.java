package dev.cathode.chat;

import java.util.function.Predicate;

/** Answers an agent's requests for approval while a test waits for a turn. */
@FunctionalInterface
public interface ApprovalPolicy {
  /** What to do with a request. */
  enum Decision {
    APPROVE,
    REJECT,
    /** Ends the wait with a turn that is {@link Outcome#AWAITING_APPROVAL}. */
    LEAVE
  }

  /** Decides on a request, given as the text that the chat shows for it. */
  Decision decide(String request);

  /** The default: nothing is approved, and the turn comes back at once. */
  static ApprovalPolicy leaveAll() {
    return request -> Decision.LEAVE;
  }

  /** Lets the agent do whatever it asks, with the rights of the user who runs the tests. */
  static ApprovalPolicy approveAll() {
    return request -> Decision.APPROVE;
  }

  /** Refuses each request, and lets the turn go on. */
  static ApprovalPolicy rejectAll() {
    return request -> Decision.REJECT;
  }

  /** Approves the requests that pass the test, and rejects the others. */
  static ApprovalPolicy approveIf(Predicate<String> test) {
    return request -> test.test(request) ? Decision.APPROVE : Decision.REJECT;
  }
}
