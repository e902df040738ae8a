// Tells whether an element is at rest, and waits for frames only when something may be moving it.
const { wakeOnNextFrame } = require("../internal/script/changes.js");
const { NotYet } = require("../internal/script/not-yet.js");

const MOVING_PROPERTY = /transform|translate|scale|rotate|top|left|right|bottom|inset|width|height|margin|padding|flex|grid|gap|fontSize|zoom|offset(Path|Distance)/i;
const MOVING_STYLE = /transform|translate|top|left|right|bottom|margin/;

/** A script that restyles an element twice within this time is taken to be animating it. */
const RESTYLE_MS = 100;

/** @type {WeakMap<Node, {last: number, before: number}>} */
const restyled = new WeakMap();

/** @type {WeakMap<Element, {box: string, frame: number, still: number}>} */
const sightings = new WeakMap();

new MutationObserver((records) => {
  const now = performance.now();
  for (const target of new Set(records.map((record) => record.target))) {
    const known = restyled.get(target);
    restyled.set(target, { last: now, before: known?.last ?? -Infinity });
  }
}).observe(document, { subtree: true, attributeFilter: ["style"] });

/** @param {Animation} animation */
function moves(animation) {
  const effect = animation.effect;
  return (
    animation.playState === "running" &&
    effect instanceof KeyframeEffect &&
    effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVING_PROPERTY.test(name) && !/color/i.test(name)))
  );
}

/** @param {Element} element */
function isRestyledOften(element) {
  const times = restyled.get(element);
  return (
    times !== undefined &&
    performance.now() - times.last < RESTYLE_MS &&
    times.last - times.before < 3 * RESTYLE_MS &&
    MOVING_STYLE.test(element.getAttribute("style") ?? "")
  );
}

/**
 * @param {Element[]} line the element, then its ancestors
 * @param {boolean} suspect whether input has missed it already
 */
function requireAtRest(line, suspect) {
  const [element] = line;
  const animated = line.some((at) => at.getAnimations().some(moves));
  if (!suspect && !animated && !line.some(isRestyledOften)) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const box = [x, y, width, height].join();
  const frame = Number(document.timeline.currentTime);
  const last = sightings.get(element);
  // A verdict of rest is good for the attempts right after it, not for a later action.
  const before = last && (last.still < 2 || frame - last.frame < RESTYLE_MS) ? last : undefined;
  const still = before?.box === box ? before.still + Number(frame !== before.frame) : 0;
  sightings.set(element, { box, frame, still });
  // An animation stands still until its first frame, so one quiet frame proves too little.
  if (still >= 2 && !line.some((at) => at.getAnimations().some((one) => one.pending && moves(one)))) return;
  wakeOnNextFrame();
  throw new NotYet("it was still moving");
}

module.exports = { requireAtRest };
