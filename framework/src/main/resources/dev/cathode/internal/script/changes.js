// Wakes Java once, on the next change after a look. Until the next look the page pays nothing.
const { wake } = require("./wake.js");

/** Changes that are no mutations. */
const EVENTS = ["input", "change", "focusin", "focusout", "transitionend", "animationend", "load"];
const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

/** @type {MutationObserver | undefined} */
let observer;
let armed = false;

function changed() {
  if (!armed) return;
  armed = false;
  observer?.disconnect();
  wake();
}

/** @param {ShadowRoot} [shadowRoot] a tree to watch beside the document */
function watchChanges(shadowRoot) {
  if (typeof document === "undefined") return;
  observer ??= new MutationObserver(changed);
  if (shadowRoot) observer.observe(shadowRoot, EVERYTHING);
  if (armed) return;
  armed = true;
  observer.observe(document, EVERYTHING);
  // Added each time, since document.open() drops listeners; adding one twice has no effect.
  for (const type of EVENTS) document.addEventListener(type, changed, true);
}

function wakeOnNextFrame() {
  requestAnimationFrame(wake);
}

module.exports = { watchChanges, wakeOnNextFrame };
