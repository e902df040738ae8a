package dev.cathode.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cathode.CathodeException;
import dev.cathode.config.Setting;
import dev.cathode.config.Settings;
import dev.cathode.internal.output.OwnedFolder;
import dev.cathode.internal.output.RunId;
import dev.cathode.internal.support.Resources;
import io.qameta.allure.AllureResultsWriter;
import io.qameta.allure.FileSystemResultsWriter;
import io.qameta.allure.util.PropertiesUtils;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Allure's results folder. The default one holds one run; one that the user names is theirs. */
final class AllureFolder {
  private static final RunId NEVER_CLEARED = new RunId("kept", true);

  /** One writer for each folder, since Allure's "clean only once" is a matter of the writer. */
  private static final Map<Path, AllureResultsWriter> WRITERS = new ConcurrentHashMap<>();

  private final OwnedFolder folder;
  private final AllureResultsWriter writer;
  private final boolean holdsOneRun;
  private final Set<String> apps = new TreeSet<>();
  private boolean described;

  private AllureFolder(OwnedFolder folder, AllureResultsWriter writer, boolean holdsOneRun) {
    this.folder = folder;
    this.writer = writer;
    this.holdsOneRun = holdsOneRun;
  }

  static Optional<AllureFolder> open(Function<String, Optional<String>> parameters) {
    Settings settings = Parameters.only(parameters, Setting.ALLURE, Setting.RUN);
    if (!settings.get(Setting.ALLURE)) {
      return Optional.empty();
    }
    Properties own = PropertiesUtils.loadAllureProperties();
    Function<String, Optional<String>> allure =
        key ->
            parameters
                .apply("allure.results." + key)
                .or(() -> Optional.ofNullable(own.getProperty("allure.results." + key)));
    boolean cleans = allure.apply("clean.before.run").map(Boolean::parseBoolean).orElse(false);
    boolean once = allure.apply("clean.only.once").map(Boolean::parseBoolean).orElse(true);
    boolean holdsOneRun = allure.apply("directory").isEmpty() && !cleans;
    Path path = Path.of(allure.apply("directory").orElse("target/allure-results"));
    try {
      return Optional.of(
          new AllureFolder(
              OwnedFolder.open(path, holdsOneRun ? RunId.of(settings) : NEVER_CLEARED),
              WRITERS.computeIfAbsent(path, key -> new FileSystemResultsWriter(key, cleans, once)),
              holdsOneRun));
    } catch (IOException e) {
      throw new CathodeException("Cannot write Allure's results in " + path + ": " + e, e);
    }
  }

  void write(String file, Consumer<AllureResultsWriter> writing) {
    try {
      if (holdsOneRun) {
        folder.note(folder.root().resolve(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    writing.accept(writer);
  }

  /** Writes the categories and the environment, when a test brings something new. */
  synchronized void describe(Settings settings, @Nullable String app) {
    if ((app == null || !apps.add(app)) && described) {
      return;
    }
    described = true;
    Properties environment = new Properties();
    environment.putAll(settings.inForce());
    environment.put("app", String.join(", ", apps));
    environment.put("java", System.getProperty("java.version"));
    environment.put("system", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      environment.store(bytes, null);
      writeUnlessTheUsers("environment.properties", bytes.toByteArray());
      writeUnlessTheUsers(
          "categories.json", Resources.text(AllureFolder.class, "categories.json").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void writeUnlessTheUsers(String name, byte[] content) throws IOException {
    folder.<Optional<Path>>alone(
        () ->
            folder.isForeign(name)
                ? Optional.empty()
                : Optional.of(Files.write(folder.claim(name), content)));
  }
}
