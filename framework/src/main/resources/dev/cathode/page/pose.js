// Holds a document still for a screenshot, and lets it go again.
const { rootsIn } = require("./dom.js");

// Monaco draws a caret of its own.
const noCaret = new CSSStyleSheet();
noCaret.replaceSync("* { caret-color: transparent !important } .monaco-editor .cursors-layer { opacity: 0 !important }");

/** @type {(() => void)[]} */
const undo = [];

/** Hides carets, ends the animations that have an end, and stops the others at their start. */
function pose() {
  const roots = /** @type {(Document | ShadowRoot)[]} */ (rootsIn(document));
  for (const root of roots) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, noCaret];
    undo.push(() => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== noCaret)));
  }
  roots.flatMap((root) => root.getAnimations()).forEach(halt);
}

/** @param {Animation} animation */
function halt(animation) {
  const { playbackRate, currentTime } = animation;
  if (animation.playState !== "running" || playbackRate === 0 || animation.timeline !== document.timeline) return;
  if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
    animation.finish();
    return;
  }
  // After pause() and play(), the page's own animation-play-state would be ignored.
  animation.playbackRate = 0;
  animation.currentTime = 0;
  undo.push(() => {
    // Setting the time would bring back an animation that the page has ended meanwhile.
    if (animation.playState !== "idle") animation.currentTime = currentTime;
    animation.playbackRate = playbackRate;
  });
}

function relax() {
  undo.splice(0).forEach((step) => step());
}

module.exports = { pose, relax };
