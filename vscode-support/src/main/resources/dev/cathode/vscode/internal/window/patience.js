// Tells how long the looks of one wait have seen the same, where VS Code gives no sign of being done.

/** Looks that are further apart than this belong to different waits. */
const SAME_WAIT_MS = 1500;

/** @type {WeakMap<Node, {sight: string, first: number, last: number}>} */
const sights = new WeakMap();

/**
 * @param {Node} place
 * @param {string} sight what is seen there now
 * @returns {number} milliseconds
 */
exports.unchangedFor = (place, sight) => {
  const now = performance.now();
  const before = sights.get(place);
  const first = before?.sight === sight && now - before.last < SAME_WAIT_MS ? before.first : now;
  sights.set(place, { sight, first, last: now });
  return now - first;
};
