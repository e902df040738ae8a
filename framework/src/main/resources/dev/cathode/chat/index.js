// What Java calls.
const { watchChanges } = require("../internal/script/changes.js");
const { NotYet } = require("../internal/script/not-yet.js");
const { focused } = require("../page/dom.js");
const { Capture } = require("./capture.js");
const { outline } = require("./outline.js");
const { find, findAll, isShown, requireValid } = require("./profile.js");
const { textIn } = require("./prose.js");
const { Signals } = require("./signals.js");

/** @typedef {import("./profile.js").Profile} Profile */

/** @type {Map<string, InstanceType<typeof Capture>>} */
const captures = new Map();

module.exports = {
  /**
   * Tells whether the element is a Monaco editor, once it is there.
   *
   * @type {(profile: Profile, key: string) => boolean}
   */
  locate(profile, key) {
    requireValid(profile);
    watchChanges();
    const found = findAll(document, profile[key]);
    const shown = found.find(isShown);
    if (!shown) throw new NotYet(found.length > 0 ? "matched only hidden elements" : "matched nothing");
    return shown.matches(".monaco-editor");
  },

  /** @type {(profile: Profile) => void} */
  requireIdle(profile) {
    watchChanges();
    if (new Signals(profile).isBusy()) throw new NotYet("it was still busy with an earlier turn");
  },

  /** @type {(profile: Profile) => void} */
  requireEmpty(profile) {
    watchChanges();
    if (findAll(document, profile.turn).some(isShown)) throw new NotYet("it still showed a turn");
  },

  /**
   * Monaco takes a paste as it is, while it would indent typed text and close its brackets.
   *
   * @type {(text: string) => void}
   */
  paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    focused()?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  },

  /**
   * Monaco draws only the lines around its cursor, which is at the end.
   *
   * @type {(profile: Profile, text: string) => void}
   */
  requirePasted(profile, text) {
    watchChanges();
    const lines = findAll(document, profile.composer).find(isShown)?.querySelectorAll(".view-line") ?? [];
    const top = (/** @type {Element} */ line) => line.getBoundingClientRect().top;
    const shown = [...lines].sort((a, b) => top(a) - top(b)).map(textIn).join("").replace(/\s/g, "");
    if (!shown || !text.replace(/\s/g, "").endsWith(shown)) throw new NotYet(`it held ${JSON.stringify(shown)}`);
  },

  /** @type {(id: string, profile: Profile) => void} */
  begin(id, profile) {
    captures.get(id)?.end();
    captures.set(id, new Capture(profile));
  },

  /** @type {(id: string, wakeOnAnyChange: boolean) => object | undefined} */
  look(id, wakeOnAnyChange) {
    if (wakeOnAnyChange) watchChanges();
    return captures.get(id)?.look();
  },

  /** @type {(id: string) => void} */
  answering: (id) => captures.get(id)?.signals.answering(),

  /** @type {(id: string) => void} */
  end(id) {
    captures.get(id)?.end();
    captures.delete(id);
  },

  /**
   * The markup where the element of this key should be: in the turn, or near the composer.
   *
   * @type {(profile: Profile, key: string) => string}
   */
  markup(profile, key) {
    const turn = /^(answer|reasoning)$/.test(key) && findAll(document, profile.turn).at(-1);
    if (turn) return outline(turn);
    let root = find(document, profile.composer) ?? document.body;
    while (root !== document.body && root.parentElement && root.parentElement.querySelectorAll("*").length < 300) {
      root = root.parentElement;
    }
    return outline(root);
  },
};
