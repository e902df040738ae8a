// The protocol does not say which page an Electron <webview> shows. So the element posts a word to
// its guest, and the page that hears it is the one.
const { wake } = require("../internal/script/wake.js");

/** @type {Set<string>} */
const heard = new Set();

/** @param {MessageEvent} event */
function hear(event) {
  if (typeof event.data !== "string" || !event.data.startsWith("cathode-guest-")) return;
  event.stopImmediatePropagation();
  if (heard.has(event.data)) return;
  heard.add(event.data);
  wake();
}

module.exports = {
  /** @param {string} word */
  hasHeard(word) {
    addEventListener("message", hear, true);
    return heard.has(word);
  },
};
