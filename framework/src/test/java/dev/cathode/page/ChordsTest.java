package dev.cathode.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cathode.CathodeException;
import dev.cathode.internal.support.Platform;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import org.junit.jupiter.api.Test;

class ChordsTest {
  @Provide
  Arbitrary<List<String>> modifiers() {
    return Arbitraries.of("Control", "Alt", "Shift", "Meta").list().uniqueElements().ofMinSize(1);
  }

  @Property(seed = "1", tries = 300)
  void anyPrintableKeyCanEndAChord(
      @ForAll("modifiers") List<String> modifiers,
      @ForAll @CharRange(from = ' ', to = '~') char last) {
    List<Key> keys = Chords.parse(String.join("+", modifiers) + "+" + last, Platform.LINUX);
    assertThat(keys.subList(0, keys.size() - 1)).extracting(Key::key).isEqualTo(modifiers);
    assertThat(keys.get(keys.size() - 1).key())
        .isEqualTo(String.valueOf(Character.toLowerCase(last)));
  }

  @Property(seed = "2", tries = 300)
  void anyTextIsAChordOrIsRefusedInWords(@ForAll String text) {
    try {
      assertThat(Chords.parse(text, Platform.LINUX)).isNotEmpty();
    } catch (CathodeException refusal) {
      assertThat(refusal).hasMessageContaining("key");
    }
  }

  @Test
  void thePortableModifierIsCommandOnMacOs() {
    assertThat(Chords.parse("ControlOrMeta+A", Platform.MAC))
        .extracting(Key::code)
        .containsExactly("MetaLeft", "KeyA");
    assertThat(Chords.parse("ControlOrMeta+A", Platform.WINDOWS))
        .extracting(Key::code)
        .containsExactly("ControlLeft", "KeyA");
  }

  @Test
  void editingShortcutsCarryTheirCommandOnMacOsAlone() {
    Key a = UsKeyboard.named("a");
    assertThat(KeyEvents.down(a, Key.META, Platform.MAC))
        .containsEntry("commands", List.of("selectAll"))
        .doesNotContainKey("text");
    assertThat(KeyEvents.down(UsKeyboard.named("ArrowLeft"), Key.ALT | Key.SHIFT, Platform.MAC))
        .containsEntry("commands", List.of("moveWordLeftAndModifySelection"));
    assertThat(KeyEvents.down(a, Key.META, Platform.LINUX)).doesNotContainKey("commands");
  }
}
