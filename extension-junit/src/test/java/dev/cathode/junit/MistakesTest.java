package dev.cathode.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.page.Page;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of these fails before any app starts. */
class MistakesTest {
  @TempDir Path folder;

  abstract static class WithATest {
    @Test
    void test() {}
  }

  @ElectronTest(app = Suite.APP)
  static class Constructor extends WithATest {
    Constructor(Page page) {}
  }

  @ElectronTest(app = Suite.APP)
  static class StaticField extends WithATest {
    static Page page;
  }

  @ElectronTest(app = Suite.APP)
  static class TooEarly extends WithATest {
    @BeforeAll
    static void first(ElectronApp app) {}
  }

  @ElectronTest
  static class NoApp extends WithATest {}

  @ElectronTest(app = "apps/missing")
  static class WrongApp extends WithATest {}

  @ElectronTest(app = Suite.APP, env = "DEBUG")
  static class NoValue extends WithATest {}

  @ElectronTest(app = Suite.APP, env = "A=${env.CATHODE_NEVER_SET}")
  static class NoVariable extends WithATest {}

  @ElectronTest(app = Suite.APP, args = "${model.uri}")
  static class WrongPlaceholder extends WithATest {}

  @ElectronTest(app = Suite.APP)
  @VsCodeTest
  static class Both extends WithATest {}

  @VsCodeTest(inPlace = true)
  static class NoWorkspace extends WithATest {}

  static class NotStatic extends WithATest {
    @RegisterExtension
    final CathodeExtension app =
        CathodeExtension.electron(LaunchOptions.app(Path.of(Suite.APP)))
            .withIsolation(Isolation.CLASS);
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of(Constructor.class, "The constructor asks for a Page"),
        Arguments.of(StaticField.class, "The static field page asks for a Page"),
        Arguments.of(TooEarly.class, "isolation = Isolation.CLASS"),
        Arguments.of(NoApp.class, "exactly one of app"),
        Arguments.of(WrongApp.class, "missing"),
        Arguments.of(NoValue.class, "\"NAME=value\", not as \"DEBUG\""),
        Arguments.of(NoVariable.class, "CATHODE_NEVER_SET is not set"),
        Arguments.of(WrongPlaceholder.class, "Did you mean ${model.url}?"),
        Arguments.of(Both.class, "Keep one"),
        Arguments.of(NoWorkspace.class, "names no workspace"),
        Arguments.of(NotStatic.class, "field to be static"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void saysWhatIsWrong(Class<?> test, String message) {
    assertThat(new Suite(folder).run(test).onlyFailure()).hasMessageContaining(message);
  }

  @Test
  void aBadValueNamesItsSetting() {
    assertThat(
            new Suite(folder).with("cathode.timeout.action", "soon").run(NoApp.class).onlyFailure())
        .hasMessageContaining("cathode.timeout.action is \"soon\"");
  }
}
