const { wake } = require("../internal/script/wake.js");
const { lineage, rootsIn } = require("../page/dom.js");
const { Content } = require("./content.js");
const { find, findAll, matches } = require("./profile.js");
const { proseOf } = require("./prose.js");
const { Signals } = require("./signals.js");

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true, characterDataOldValue: true };

/** @param {Node} node */
function elementOf(node) {
  if (node instanceof ShadowRoot) return node.host;
  return node instanceof Element ? node : node.parentElement;
}

/**
 * Follows one turn from mutation to mutation, so that nothing is missed between Java's looks. It
 * wakes Java only when the turn may have ended or may wait for approval.
 */
class Capture {
  #observer = new MutationObserver((batch) => this.#notice(batch));
  #start = performance.now();
  #wasBusy = false;
  #status = "";
  /** @type {{status: string, after: number}[]} */
  #statuses = [];
  /** When the chat was last seen to become idle. */
  #idleAfter = 0;

  /** @param {import("./profile.js").Profile} profile */
  constructor(profile) {
    this.profile = profile;
    this.signals = new Signals(profile);
    this.content = new Content(profile, () => this.#clock());
    for (const root of rootsIn(document)) this.#observer.observe(root, EVERYTHING);
  }

  #clock() {
    return performance.now() - this.#start;
  }

  /** @param {MutationRecord[]} batch */
  #notice(batch) {
    this.content.notice(batch, elementOf);
    let asks = false;
    let statusTouched = false;
    for (const record of batch) {
      const target = elementOf(record.target);
      if (!target) continue;
      if (record.type === "attributes" && this.#mayHaveBecomeKnown(target)) this.#scan(target, target);
      asks ||= matches(target, this.profile.approval);
      statusTouched ||= lineage(target).some((one) => matches(one, this.profile.status));
      for (const node of record.addedNodes) {
        if (!(node instanceof Element)) continue;
        for (const shadow of rootsIn(node).slice(1)) this.#observer.observe(shadow, EVERYTHING);
        this.#scan(node, target);
        asks ||= Boolean(find(node, this.profile.approval));
        statusTouched ||= Boolean(find(node, this.profile.status));
      }
    }
    this.signals.forgetAnswered();
    // Searching the page for it at each change would make a long turn's time grow by the square.
    const status = statusTouched ? this.signals.status() : "";
    if (status && status !== this.#status) this.#statuses.push({ status, after: this.#clock() });
    this.#status = status || this.#status;
    const busy = this.signals.isBusy();
    if (this.#wasBusy && !busy) this.#idleAfter = this.#clock();
    this.#wasBusy = busy;
    if (asks || !busy) wake();
  }

  /** @param {Element} element */
  #mayHaveBecomeKnown(element) {
    if (matches(element, this.profile.turn)) return !this.signals.turns.has(element);
    return [...this.content.sequences.keys()].some((kind) => matches(element, this.profile[kind]));
  }

  /**
   * @param {Element} element
   * @param {Element} parent where it was put, since it may have been taken out again
   */
  #scan(element, parent) {
    const around = this.signals.turnAround(parent);
    for (const turn of around ? [around] : findAll(element, this.profile.turn)) {
      if (!this.signals.isNew(turn)) continue;
      const known = this.signals.turns.has(turn);
      this.signals.turns.add(turn);
      this.content.scan(around && known ? element : turn);
    }
  }

  /**
   * Text in the turn that no selector accounts for, when none has matched a part of this kind.
   *
   * @param {string} kind
   */
  #unexplained(kind) {
    if (this.content.sequences.get(kind)?.parts.length) return "";
    const { status, decoration, error, approval } = this.profile;
    /** @type {(one: Element) => boolean} */
    const known = (one) =>
      this.content.byElement.has(one) ||
      one.matches("button, summary") ||
      [status, decoration, error, approval].some((part) => matches(one, part));
    // Longer than Java quotes, since a secret is recognised only where Java has cut it.
    return proseOf(this.signals.turns, known).trim().slice(0, 1000);
  }

  look() {
    const pending = this.#observer.takeRecords();
    if (pending.length > 0) this.#notice(pending);
    const { signals } = this;
    const busy = signals.isBusy();
    const approval = signals.approval();
    return {
      ...this.content.takeChanges(),
      statuses: this.#statuses.splice(0),
      now: this.#clock(),
      idleAfter: this.#idleAfter,
      busy,
      sawBusy: signals.sawBusy,
      sawTurn: signals.turns.size > 0,
      turnRemoved: signals.turns.size > 0 && !signals.newest(),
      approval,
      settled: signals.sawBusy && !busy && approval === undefined,
      cancelled: !busy && signals.isCancelled(),
      error: busy ? "" : signals.error(),
      unexplained: busy ? "" : this.#unexplained("answer"),
      mayBeReasoning: busy || !this.profile.reasoning ? "" : this.#unexplained("reasoning"),
      // A match in an earlier turn shows that the selector is right.
      mayBeCalls: busy || find(document, this.profile.toolCall) ? "" : this.#unexplained("toolCall"),
    };
  }

  end() {
    this.#observer.disconnect();
  }
}

module.exports = { Capture };
