package dev.cathode.cli;

import dev.cathode.tools.internal.files.Home;
import dev.cathode.tools.internal.files.Skills;
import dev.cathode.tools.internal.files.UserText;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "skills",
    description = "List the notes on technique and on your apps, print one, or add to one.")
final class SkillsCommand implements Runnable {
  /** The tools that this command stands for. */
  static final Set<String> TOOLS = Set.of("skills", "save_skill");

  private final Console console;

  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The note.")
  private @Nullable String name;

  @Option(
      names = "--add",
      description = "Add the Markdown on stdin to the note, which is created if need be.")
  private boolean add;

  @Mixin private SettingsOption settings = new SettingsOption();

  SkillsCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    Home home = new Home(settings.settings());
    Skills skills = new Skills(home);
    if (name != null) {
      console
          .out()
          .println(
              add ? skills.add(name, UserText.read(console.in(), "stdin")) : skills.read(name));
    } else if (add) {
      throw settings.refuse("Name the note to add to.");
    } else {
      skills
          .summaries()
          .forEach((note, summary) -> console.out().printf("%-14s %s%n", note, summary));
      console.err().println("Your own notes are the Markdown files in " + home.skills());
    }
  }
}
