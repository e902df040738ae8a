package dev.cathode.tools.internal.files;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Phrases;
import dev.cathode.internal.support.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Short Markdown notes: those that ship, and the user's own, which are read anew at each use. */
public final class Skills {
  private static final List<String> SHIPPED =
      List.of("dialogs", "drag", "monaco", "selectors", "shadow-dom", "uploads", "webviews");
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,59}");
  private static final String ENDING = ".md";

  private final Path folder;

  public Skills(Home home) {
    folder = home.skills();
  }

  /** The first line of each note, by name. */
  public Map<String, String> summaries() {
    Map<String, String> summaries = new TreeMap<>();
    for (String name : names()) {
      try {
        String title = read(name).lines().filter(line -> !line.isBlank()).findFirst().orElse("");
        summaries.put(name, Phrases.cut(title.replaceFirst("^#+\\s*", "").strip(), 200));
      } catch (CathodeException unreadable) {
        summaries.put(name, String.valueOf(unreadable.getMessage()));
      }
    }
    return summaries;
  }

  /** A note. The user's own of the same name follows the shipped one. */
  public String read(String name) {
    Set<String> names = names();
    if (!names.contains(name)) {
      throw new CathodeException(
          "There is no note %s. There are: %s."
              .formatted(Phrases.quote(name), String.join(", ", Phrases.byLikeness(name, names))));
    }
    Path own = folder.resolve(name + ENDING);
    String shipped =
        SHIPPED.contains(name)
            ? Resources.text(Skills.class, "/dev/cathode/tools/skills/" + name + ENDING) + "\n"
            : "";
    return (shipped + (Files.isRegularFile(own) ? UserText.read(own) : "")).strip();
  }

  /** Adds to the user's note of this name, so that nothing in it is lost. */
  public Path add(String name, String text) {
    if (!NAME.matcher(name).matches() || text.isBlank()) {
      throw new CathodeException(
          "A note needs some text, and a name of up to 60 letters, digits, dots and hyphens, such as todo-app.");
    }
    Path file = Home.privateFolder(folder).resolve(name + ENDING);
    String earlier = Files.exists(file) ? UserText.read(file).stripTrailing() + "\n\n" : "";
    try {
      return Files.writeString(file, earlier + text.strip() + "\n");
    } catch (IOException e) {
      throw new CathodeException("Cannot write " + file + ": " + e, e);
    }
  }

  private Set<String> names() {
    Set<String> names = new TreeSet<>(SHIPPED);
    File[] files = folder.toFile().listFiles(File::isFile);
    Stream.of(files == null ? new File[0] : files)
        .map(File::getName)
        .filter(file -> file.endsWith(ENDING) && !file.startsWith("."))
        .forEach(file -> names.add(file.substring(0, file.length() - ENDING.length())));
    return names;
  }
}
