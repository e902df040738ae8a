package dev.cathode.chat;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cathode.CathodeException;
import dev.cathode.app.ElectronApp;
import dev.cathode.app.LaunchOptions;
import dev.cathode.config.Settings;
import dev.cathode.stage.Stage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("app")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MisfitTest {
  private ElectronApp app;

  @BeforeAll
  void launchWithAShortTimeout() {
    Settings settings = Settings.fromSystem().with("cathode.timeout.action", "3s");
    app = ElectronApp.launch(LaunchOptions.app(Stage.APP).withSettings(settings));
  }

  @AfterAll
  void close() {
    app.close();
  }

  @ParameterizedTest
  @EnumSource(names = {"COMPOSER", "SEND", "TURN", "BUSY", "ANSWER"})
  void namesTheSelectorAndShowsTheMarkup(ChatPart part) {
    AgentChat chat = chatWith(part, ".nothing");

    assertThatThrownBy(() -> chat.ask("go"))
        .isInstanceOf(CathodeException.class)
        .hasMessageContaining("\"" + part.key() + "\" (.nothing) matched nothing")
        .hasMessageContaining(
            part == ChatPart.ANSWER ? "<div class=\"answer\">Hello" : "<textarea id=\"composer\">");
  }

  @Test
  void namesASelectorThatIsNoCss() {
    AgentChat chat = chatWith(ChatPart.ERROR, "div[");

    assertThatThrownBy(() -> chat.ask("go"))
        .hasMessageContaining("\"error\" is not valid CSS: div[");
  }

  private AgentChat chatWith(ChatPart part, String selector) {
    String html = FixtureChat.html(FixtureChat.TEXTAREA, "add(turn, 'answer', 'Hello')");
    app.window().navigate(Stage.SITE.page(html));
    return AgentChat.in(app.window(), FixtureChat.PROFILE.with(part, selector));
  }
}
