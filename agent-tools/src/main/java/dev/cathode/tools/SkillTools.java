package dev.cathode.tools;

import dev.cathode.tools.internal.files.Skills;
import java.util.List;

/** The tools that read and write notes on technique. They need no app. */
final class SkillTools {
  private SkillTools() {}

  static List<Tool> all() {
    return List.of(
        Tool.reading(
            "skills",
            "List the notes on technique (webviews, dialogs, Monaco and more) and on this user's apps, or read one. Look here when stuck.",
            SkillTools::read,
            Param.text("name", "The note to read.")),
        Tool.acting(
            "save_skill",
            "Keep what you have learnt about an app for later runs. Text is added to a note that exists. Store no secrets.",
            SkillTools::save,
            Param.text("name", "Letters, digits and hyphens, such as todo-app.").required(),
            Param.text("text", "Markdown that starts with a heading.").required()));
  }

  private static Object read(Call call) {
    Skills skills = new Skills(call.session().home());
    return call.text("name").isEmpty() ? skills.summaries() : skills.read(call.text("name"));
  }

  private static String save(Call call) {
    return new Skills(call.session().home()).add(call.text("name"), call.text("text")).toString();
  }
}
