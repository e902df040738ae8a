/** @typedef {InstanceType<typeof import("./part.js").Part>} Part */

/**
 * @param {Part} one
 * @param {Part} other
 */
function precedes(one, other) {
  return Boolean(one.element.compareDocumentPosition(other.element) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/**
 * The parts of one kind, in order. An element that is drawn again is told from a new one by its id
 * or, where it has none, by standing where a removed part with such content stood.
 */
class Sequence {
  /** @type {Part[]} */
  parts = [];
  /** @type {Map<string, Part>} */
  #byKey = new Map();
  /** The index of the part placed last; the next one mostly comes right after it. */
  #cursor = -1;

  /**
   * @param {Part} drawn
   * @param {boolean} recycled its element showed another call before, so its place says nothing
   * @returns {{part: Part, at?: number}} the part that it is, and its index if it is new
   */
  place(drawn, recycled) {
    const keyed = this.#byKey.get(drawn.key);
    if (keyed) return { part: keyed };
    const [from, to] = drawn.element.isConnected && !recycled ? this.#gapFor(drawn) : [0, this.parts.length];
    for (let i = from; !drawn.key && i < to; i++) {
      if (this.parts[i].element.isConnected || !this.parts[i].resembles(drawn)) continue;
      this.#cursor = i;
      return { part: this.parts[i] };
    }
    if (drawn.key) this.#byKey.set(drawn.key, drawn);
    this.parts.splice(to, 0, drawn);
    this.#cursor = to;
    return { part: drawn, at: to };
  }

  /**
   * The range of removed parts between the two that are on the page before and after this one.
   *
   * @param {Part} drawn
   */
  #gapFor(drawn) {
    const last = this.parts[this.#cursor];
    let from = last?.element.isConnected && precedes(last, drawn) ? this.#cursor + 1 : 0;
    let to = from;
    for (; to < this.parts.length; to++) {
      if (!this.parts[to].element.isConnected) continue;
      if (!precedes(this.parts[to], drawn)) break;
      from = to + 1;
    }
    return [from, to];
  }
}

module.exports = { Sequence };
