// Walks through a list of which only the rows in view are in the DOM. VS Code renders as it hears
// the wheel, so a whole walk takes place within one call and the user never sees it.

/** @typedef {Record<string, string>} Css */

/** What VS Code makes of one unit of `wheelDelta` with default settings. */
const PIXELS_PER_UNIT = 50 / 120;

class Scroller {
  /**
   * @param {Element} list
   * @param {Css} css
   */
  constructor(list, css) {
    this.viewport = /** @type {HTMLElement} */ (list.querySelector(css.scroller));
    this.content = /** @type {HTMLElement} */ (list.querySelector(css.rows));
    this.pageHeight = Math.min(list.clientHeight, this.viewport.clientHeight);
    this.gain = PIXELS_PER_UNIT;
  }

  get top() {
    return -parseFloat(this.content.style.top) || 0;
  }

  get height() {
    return parseFloat(this.content.style.height) || 0;
  }

  /** The rows in the DOM, from top to bottom. */
  rendered() {
    const rows = /** @type {HTMLElement[]} */ ([...this.content.children]);
    return rows.filter((row) => row.dataset.index).sort((one, other) => indexOf(one) - indexOf(other));
  }

  /** @param {number} wanted */
  scrollTo(wanted) {
    const end = Math.max(0, this.height - this.pageHeight);
    const goal = Math.max(0, Math.min(wanted, end));
    // The user's scroll sensitivity is not known, but shows in the first turn.
    for (let turns = 0; turns < 8 && Math.abs(goal - this.top) >= 1; turns++) {
      const from = this.top;
      const units = Math.round((goal - from) / this.gain) || Math.sign(goal - from);
      // With a sideways part it counts as a touchpad's, which is never scrolled smoothly.
      const init = { wheelDeltaY: -units, wheelDeltaX: Math.abs(units) > 1 ? 1 : 0, deltaY: units, cancelable: true };
      this.viewport.dispatchEvent(new WheelEvent("wheel", init));
      if (this.top === from) return;
      if (Math.abs(units) > 10) this.gain = Math.abs((this.top - from) / units);
    }
  }

  /**
   * Each row from a place on. An element stands for its row only until the next is asked for.
   *
   * @param {number} index of the first row
   * @param {number} top at or above that row
   */
  *rowsFrom(index, top) {
    if (!this.rendered().some((row) => indexOf(row) === index)) this.scrollTo(top);
    for (let next = index, before = -1; next !== before; ) {
      before = next;
      const rows = this.rendered().filter((row) => indexOf(row) >= next);
      for (const row of rows) {
        next = indexOf(row) + 1;
        top = topOf(row) + heightOf(row);
        yield row;
      }
      if (top >= this.height) return;
      this.scrollTo(top);
    }
  }
}

/** @param {HTMLElement} row */
const indexOf = (row) => Number(row.dataset.index);

/** @param {HTMLElement} row */
const topOf = (row) => parseFloat(row.style.top) || 0;

/** @param {HTMLElement} row */
const heightOf = (row) => parseFloat(row.style.height) || row.offsetHeight;

module.exports = { Scroller, indexOf, topOf, heightOf };
