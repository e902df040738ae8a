/** Tells Java's waits to look again. */
function wake() {
  /** @type {any} */ (globalThis).__cathodeWake?.("");
}

module.exports = { wake };
