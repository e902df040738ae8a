// Tells when the looks of one wait have long seen the same, where VS Code gives no sign of being done.
const { wake } = require("../../../internal/script/wake.js");

/** Looks that are further apart than this belong to different waits. */
const SAME_WAIT_MS = 4000;

/** @type {WeakMap<Node, {sight: string, last: number, over: boolean}>} */
const waits = new WeakMap();

/**
 * @param {Node} place
 * @param {string} sight what is seen there now
 * @param {number} ms
 */
exports.hasLasted = (place, sight, ms) => {
  const now = performance.now();
  const known = waits.get(place);
  if (known?.sight === sight && now - known.last < SAME_WAIT_MS) {
    known.last = now;
    return known.over;
  }
  const wait = { sight, last: now, over: false };
  waits.set(place, wait);
  // Unlike the clock, a timer cannot overtake VS Code's own on a busy machine.
  setTimeout(() => {
    wait.over = true;
    wake();
  }, ms);
  return false;
};

/** @type {WeakMap<Element, {count: number}>} */
const showings = new WeakMap();

/**
 * A number that grows each time the element is shown again, as the quick input is for each pick.
 * @param {Element} element
 */
exports.showingOf = (element) => {
  const known = showings.get(element) ?? { count: 0 };
  if (!showings.has(element)) {
    showings.set(element, known);
    new MutationObserver((records) => {
      if (records.some((record) => record.oldValue?.includes("display: none"))) known.count++;
    }).observe(element, { attributeFilter: ["style"], attributeOldValue: true });
  }
  return known.count;
};

/** @param {Node} place */
exports.startOver = (place) => void waits.delete(place);
