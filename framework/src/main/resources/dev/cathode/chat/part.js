const { Field } = require("./field.js");
const { find } = require("./profile.js");

const TOOL_FIELDS = ["toolName", "toolLabel", "toolInput", "toolOutput"];

/** A stretch of reasoning or answer, or a tool call. It outlives the elements that show it. */
class Part {
  /** @type {Map<string, InstanceType<typeof Field>>} */
  fields = new Map();
  status = "SUCCEEDED";

  /**
   * @param {string} kind its key in the profile
   * @param {Element} element
   * @param {import("./profile.js").Profile} profile
   * @param {string} key its id in the UI, if it has one
   */
  constructor(kind, element, profile, key) {
    this.kind = kind;
    this.element = element;
    this.profile = profile;
    this.key = key;
    this.refresh();
  }

  /** Finds the elements of its fields anew. */
  refresh() {
    const isCall = this.kind === "toolCall";
    for (const name of isCall ? TOOL_FIELDS : [this.kind]) {
      const element = isCall ? find(this.element, this.profile[name]) : this.element;
      if (!element) continue;
      const field = this.fields.get(name) ?? new Field();
      this.fields.set(name, field);
      field.follow(element);
    }
    if (!isCall) return;
    if (find(this.element, this.profile.toolFailed)) this.status = "FAILED";
    else this.status = find(this.element, this.profile.toolRunning) ? "RUNNING" : "SUCCEEDED";
  }

  /**
   * Whether a part that has just been drawn may be this one again.
   *
   * @param {Part} other
   */
  resembles(other) {
    const unfinished = this.status === "RUNNING";
    return [...this.fields].every(([name, field]) => {
      if (unfinished && (name === "toolLabel" || name === "toolOutput")) return true;
      // Marks and spaces come and go while Markdown is rendered.
      const [one, two] = [field, other.fields.get(name)].map((f) => (f?.text() ?? "").replace(/[\s*_`#]/g, ""));
      if (this.kind === "toolCall" && !unfinished) return one === two || !two;
      return one.startsWith(two) || two.startsWith(one);
    });
  }
}

module.exports = { Part };
