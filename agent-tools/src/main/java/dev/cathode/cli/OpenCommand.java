package dev.cathode.cli;

import dev.cathode.internal.driver.Driven;
import dev.cathode.tools.AgentTools;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "open",
    description =
        "Launch a target with a debugging port, for one-shot commands, until it quits or Ctrl+C. Every local user can reach the port.")
final class OpenCommand implements Callable<Integer> {
  private final Console console;

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  private CommandSpec spec;

  @Option(names = "--port", paramLabel = "N", description = "The port. Default: ${DEFAULT-VALUE}.")
  private int port = 9222;

  @Mixin private TargetOptions target = new TargetOptions();

  OpenCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (!target.launches() || port < 1 || port > 0xFFFF) {
      throw new ParameterException(
          spec.commandLine(),
          "Name what to launch with --app, --executable, --vscode or --browser, and a port from 1 to 65535.");
    }
    try (AgentTools tools =
        AgentTools.on(target.target().withArgs("--remote-debugging-port=" + port))) {
      CountDownLatch quit = new CountDownLatch(1);
      Driven.driverOf(tools.app()).connection().onEnd(quit::countDown);
      console.out().println("export CATHODE_ATTACH=127.0.0.1:" + port);
      quit.await();
    }
    return 0;
  }
}
