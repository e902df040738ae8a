package dev.cathode.internal.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource({
    "OPENAI_API_KEY, sk-1, true",
    "loopagent.model.apiKey, abc, true",
    "GITHUB_TOKEN, ghp_abc, true",
    "db.password, 1234, true",
    "PGPASSWORD, hunter2, true",
    "AWS_SECRET_ACCESS_KEY, abc, true",
    "--auth-token, abc, true",
    "STRIPE_KEY, sk_live_0123456789abcdef, true",
    "maxTokens, 4096, false",
    "MAX_TOKEN, 4096, false",
    "useToken, true, false",
    "submitKey, Enter, false",
    "SSH_AUTH_SOCK, /run/user/1000/agent.sock, false",
    "TOKEN_FILE, /home/user/.config/token, false",
    "PWD, /home/user/project, false",
    "OLDPWD, /home/user, false",
    "PATH, /usr/bin, false",
  })
  void aCredentialIsToldByItsName(String name, String value, boolean credential) {
    assertThat(Credentials.isOne(name, value)).isEqualTo(credential);
  }

  @Test
  void aSecretIsHiddenWhereItIsQuotedEncodedOrCut() {
    String secret = "open \"sesame\" & more";
    Secrets secrets = new Secrets(List.of(secret));

    assertThat(
            Stream.of(
                Phrases.quote(secret), "?p=open+%22sesame%22+%26+more", Phrases.cut(secret, 12)))
        .map(secrets::hideIn)
        .containsExactly("\"[hidden]\"", "?p=[hidden]", "[hidden]…");
  }

  @Test
  void aShortSecretIsHiddenOnlyAsAWord() {
    assertThat(new Secrets(List.of("cat")).hideIn("cat in a category"))
        .isEqualTo("[hidden] in a category");
  }
}
