package dev.cathode.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("app")
class BrowserTest {
  private static final byte[] PAGE =
      """
      <!doctype html><title>Account</title><h1></h1>
      <button onclick="document.cookie = 'sid=horse-battery; max-age=999'; location.reload()">Log in</button>
      <script>document.querySelector("h1").append(document.cookie ? "Welcome" : "Stranger")</script>
      """
          .getBytes(UTF_8);

  @TempDir private Path home;

  @Test
  void keepsLoginsInAPrivateProfileUnlessToldToStartClean() throws IOException {
    try (LoopbackSite site = new LoopbackSite(Map.of("/", PAGE))) {
      AppTarget browser = AppTarget.browser().withHeadless(true);
      try (Agent agent = Agent.on(browser, home)) {
        agent.ok("navigate", "url", site.url("/"));
        agent.ok("click", "ref", agent.ref("button \"Log in\""));
        agent.ok("wait", "text", "Welcome");

        assertThat(agent.ok("cdp", "method", "Network.getCookies").toString())
            .contains("horse-battery");
        assertThat(agent.log()).contains("Network.getCookies").doesNotContain("horse-battery");
      }
      try (Agent agent = Agent.on(browser.withArgs(site.url("/")), home)) {
        assertThat(agent.text("get_text", "selector", "h1")).isEqualTo("Welcome");
      }
      try (Agent agent = Agent.on(browser.withCleanProfile(), home)) {
        agent.ok("open_window", "url", site.url("/"));
        assertThat(agent.text("get_text", "selector", "h1")).isEqualTo("Stranger");

        assertThat(agent.ok("list_windows").findValuesAsText("url"))
            .containsExactly("about:blank", site.url("/"));
        agent.ok("switch_window", "window", "about:blank");
        assertThat(agent.ok("screenshot").path("width").asInt()).isPositive();
      }
    }
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(home.resolve("browser-profile"))))
        .isEqualTo("rwx------");
  }
}
