package dev.cathode.cli.internal;

import dev.cathode.tools.AgentTools;
import java.util.Objects;

/**
 * Hands the tools to a script. JShell can be given text only, and runs it on threads of its own.
 */
public final class ScriptScope {
  private static final InheritableThreadLocal<AgentTools> TOOLS = new InheritableThreadLocal<>();

  private ScriptScope() {}

  public static void enter(AgentTools tools) {
    TOOLS.set(tools);
  }

  public static AgentTools tools() {
    return Objects.requireNonNull(TOOLS.get(), "No script is running");
  }

  public static void leave() {
    TOOLS.remove();
  }
}
