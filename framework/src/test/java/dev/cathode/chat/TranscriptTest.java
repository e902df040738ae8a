package dev.cathode.chat;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cathode.internal.support.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TranscriptTest {
  private static JsonNode answerKeeps(int keep, String add) {
    Object edits = Map.of("answer", Map.of("keep", keep, "add", add));
    return Json.MAPPER.valueToTree(
        Map.of("changed", List.of(Map.of("id", 0, "status", "SUCCEEDED", "edits", edits))));
  }

  @Test
  void aTurnHolds64MillionCharactersAndRefusesOneMore() {
    Transcript transcript = new Transcript();
    transcript.apply(Json.parse("{\"added\": [{\"kind\": \"answer\", \"at\": 0}]}"));
    transcript.apply(answerKeeps(0, "what is redrawn does not count"));
    transcript.apply(answerKeeps(0, "x".repeat(64_000_000)));

    assertThatThrownBy(() -> transcript.apply(answerKeeps(64_000_000, "x")))
        .hasMessageContaining("more than 64000000 characters");
  }
}
