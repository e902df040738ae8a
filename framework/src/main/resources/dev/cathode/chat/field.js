const { proseOf, textIn } = require("./prose.js");

/**
 * One text of a turn, such as a tool's output. It is read only when Java asks: a removed element
 * keeps its content, so holding on to it is enough.
 */
class Field {
  /** @type {Element | undefined} */
  element;
  #text = "";
  #sent = "";
  #stale = false;

  /** @param {Element} element */
  follow(element) {
    if (element === this.element) return;
    this.text();
    this.element = element;
    this.#stale = true;
  }

  /**
   * Notes a change inside the element. If that emptied it, what was taken out is kept.
   *
   * @param {MutationRecord} record
   * @param {MutationRecord[]} batch
   */
  changed(record, batch) {
    if (record.type === "attributes") return;
    const emptied = record.type === "childList" ? !record.target.hasChildNodes() : !record.target.nodeValue;
    if (emptied && this.element && !this.element.textContent) {
      const removed = batch.filter((one) => one.target === record.target).flatMap((one) => [...one.removedNodes]);
      this.#text = (record.oldValue ?? proseOf(removed)) || this.#text;
    }
    this.#stale = true;
  }

  text() {
    if (this.#stale && this.element) this.#text = textIn(this.element) || this.#text;
    this.#stale = false;
    return this.#text;
  }

  /** What Java does not have yet: it keeps so many characters, and adds the rest. */
  takeEdit() {
    const text = this.text();
    const sent = this.#sent;
    if (text === sent) return undefined;
    let keep = text.startsWith(sent) ? sent.length : 0;
    while (keep < sent.length && text[keep] === sent[keep]) keep++;
    this.#sent = text;
    return { keep, add: text.slice(keep) };
  }
}

module.exports = { Field };
