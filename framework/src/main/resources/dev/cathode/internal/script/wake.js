/**
 * Tells Java's waits to look again.
 *
 * @param {unknown} [news] a text that a listener in Java reads; any other value is left out
 */
function wake(news) {
  /** @type {any} */ (globalThis).__cathodeWake?.(typeof news === "string" ? news : "");
}

module.exports = { wake };
