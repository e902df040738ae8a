const { lineage } = require("../page/dom.js");
const { Part } = require("./part.js");
const { findAll, idOf } = require("./profile.js");
const { Sequence } = require("./sequence.js");

/** @typedef {InstanceType<typeof Part>} PartOfTurn */

const KINDS = ["reasoning", "toolCall", "answer"];

/** The reasoning, tool calls and answer of a turn, gathered as they appear. */
class Content {
  sequences = new Map(KINDS.map((kind) => [kind, new Sequence()]));
  /** @type {WeakMap<Element, PartOfTurn>} */
  byElement = new WeakMap();
  /** @type {number | undefined} */
  firstOutput;
  /** @type {Map<PartOfTurn, number>} */
  #ids = new Map();
  /** @type {Set<PartOfTurn>} */
  #changed = new Set();
  /** @type {object[]} */
  #added = [];

  /**
   * @param {import("./profile.js").Profile} profile
   * @param {() => number} clock
   */
  constructor(profile, clock) {
    this.profile = profile;
    this.clock = clock;
  }

  /**
   * Takes in the parts at or under an element of the turn.
   *
   * @param {Element} root
   */
  scan(root) {
    for (const [kind, sequence] of this.sequences) {
      for (const element of findAll(root, this.profile[kind])) {
        const key = (kind === "toolCall" && idOf(element, this.profile.toolCallId)) || "";
        const known = this.byElement.get(element);
        if (known?.element === element && known.key === key) continue;
        // What has gone before it could be painted, and has no id, would only be a double.
        if (!key && !element.isConnected) continue;
        const { part, at } = sequence.place(new Part(kind, element, this.profile, key), Boolean(known?.key));
        if (at !== undefined) {
          this.#ids.set(part, this.#ids.size);
          this.#added.push({ kind, at, key, after: this.clock() });
        }
        part.element = element;
        this.byElement.set(element, part);
        this.#touch(part);
      }
    }
  }

  /**
   * Notes changes inside known parts.
   *
   * @param {MutationRecord[]} batch
   * @param {(node: Node) => Element | null} elementOf
   */
  notice(batch, elementOf) {
    /** @type {Set<PartOfTurn>} */
    const touched = new Set();
    for (const record of batch) {
      const target = elementOf(record.target);
      const line = target ? lineage(target) : [];
      for (const element of line) {
        const part = this.byElement.get(element);
        if (part?.element !== element) continue;
        // A list that recycles its rows has given this element to another call.
        if (part.key && part.key !== idOf(element, this.profile.toolCallId)) {
          for (const field of part.fields.values()) field.element = undefined;
          continue;
        }
        touched.add(part);
        for (const field of part.fields.values()) {
          if (field.element && line.includes(field.element)) field.changed(record, batch);
        }
      }
    }
    touched.forEach((part) => this.#touch(part));
  }

  /** @param {PartOfTurn} part */
  #touch(part) {
    part.refresh();
    this.#changed.add(part);
    if (part.kind !== "toolCall") {
      if (this.firstOutput === undefined && part.element.textContent) this.firstOutput = this.clock();
      return;
    }
    this.firstOutput ??= this.clock();
    // Read now, since its row may be recycled; a call that streams is read when it has ended.
    if (part.status !== "RUNNING") for (const field of part.fields.values()) field.text();
  }

  /** What has changed since the last time. A part's id is its place among all that were added. */
  takeChanges() {
    const changed = [...this.#changed].map((part) => ({
      id: this.#ids.get(part),
      status: part.status,
      edits: Object.fromEntries([...part.fields].map(([name, field]) => [name, field.takeEdit()])),
    }));
    this.#changed.clear();
    return { added: this.#added.splice(0), changed, firstOutput: this.firstOutput };
  }
}

module.exports = { Content };
