// Checks, as each input event arrives, that it is about to reach the intended element. If not, the
// event is swallowed and Java tries again. This runs before the page's scripts, so it hears first.

const PRESSES = ["pointerdown", "mousedown"];
const RELEASES = ["pointerup", "mouseup"];
const CLICKS = ["click", "auxclick", "dblclick", "contextmenu"];
const MOVES = ["pointermove", "mousemove"];
const KEYS = ["keydown", "keypress", "keyup", "beforeinput"];
const MODIFIERS = new Set(["Shift", "Control", "Alt", "Meta"]);

/** Should Cathode die in the middle of an action, an attached app gets its input back. */
const LIFETIME_MS = 60000;

/**
 * @typedef {"press" | "move" | "keys"} Kind
 * @typedef {{kind: Kind, targets: Element[], until: number, delivered: number, clicked?: boolean, acted?: boolean, keyDown?: boolean, stray?: Element, isSame?: () => boolean, actsOn?: string}} Watch
 */

/** @type {Watch | undefined} */
let watch;

/** @type {WeakMap<Element, {identity: () => string, actsOn: string}>} */
const recycled = new WeakMap();

/**
 * Declares that the page may reuse an element for something else, as a virtual list does its rows.
 * A click then counts only if all of it lands there, and the element still stands for the same.
 *
 * @param {Element} element
 * @param {() => string} identity
 * @param {"click" | "mousedown"} [actsOn] the event after which the element may change
 */
function markRecycled(element, identity, actsOn = "click") {
  recycled.set(element, { identity, actsOn });
}

/** @param {Element | undefined} target */
function identityCheck(target) {
  for (let /** @type {Element | null | undefined} */ at = target; at; at = at.parentElement) {
    const mark = recycled.get(at);
    const aimedAt = mark?.identity();
    if (mark) return { isSame: () => Boolean(target?.isConnected) && mark.identity() === aimedAt, actsOn: mark.actsOn };
  }
  return undefined;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @param {Watch} now
 * @param {Event} event
 */
function block(now, event) {
  const [first] = event.composedPath();
  now.stray ??= first instanceof Element ? first : document.documentElement;
  swallow(event);
}

/**
 * Once the press has arrived, the page may react to it by covering or moving the target.
 *
 * @param {Watch} now
 * @param {Event} event that is not on the target
 */
function afterPress(now, event) {
  const [target] = now.targets;
  const landing = /** @type {Node} */ (event.composedPath()[0]);
  // A label passes its click on to its control, and an ancestor gets one whose target has gone.
  if (now.clicked || (landing.contains(target) && target.isConnected)) return;
  if (!target.isConnected && now.targets.some((outer) => landing.contains(outer))) return;
  swallow(event);
  if (RELEASES.includes(event.type)) {
    // The page must still learn that the button is up, or it would go on dragging.
    const Release = event instanceof PointerEvent ? PointerEvent : MouseEvent;
    (target.isConnected ? target : document).dispatchEvent(new Release(event.type, event));
  }
}

/**
 * @param {Watch} now
 * @param {Event} event
 * @param {boolean} onTarget
 */
function judgeKey(now, event, onTarget) {
  const key = event instanceof KeyboardEvent ? event.key : "";
  // What follows a keydown that arrived goes where the page has sent the focus, as for a user.
  const starts = event.type === "keydown" || (event.type === "beforeinput" && !now.keyDown);
  if (now.stray || (starts && !onTarget) || now.targets.length === 0) {
    if (starts || now.stray) block(now, event);
  } else if (starts && !MODIFIERS.has(key)) {
    now.delivered++;
    now.keyDown = event.type === "keydown";
  }
}

/** @param {Event} event */
function inspect(event) {
  const now = watch;
  if (!now || !event.isTrusted || performance.now() > now.until) return;
  const kind = KEYS.includes(event.type) ? "keys" : MOVES.includes(event.type) ? "move" : "press";
  if (kind !== now.kind) return;
  const path = event.composedPath();
  const onTarget = now.targets.some((target) => path.includes(target));
  if (kind === "keys") {
    judgeKey(now, event, onTarget);
  } else if (kind === "press" && now.isSame && !now.acted && !(onTarget && now.isSame())) {
    now.delivered = 0;
    block(now, event);
  } else if (now.stray || (!onTarget && now.delivered === 0)) {
    block(now, event);
  } else if (onTarget) {
    now.delivered = 1;
    now.clicked ||= event.type === "click";
    now.acted ||= CLICKS.includes(event.type) || event.type === now.actsOn;
  } else if (kind === "press") {
    afterPress(now, event);
  }
}

function listen() {
  for (const type of [...PRESSES, ...RELEASES, ...CLICKS, ...MOVES, ...KEYS]) {
    addEventListener(type, inspect, true);
  }
}

/**
 * @param {Kind} kind
 * @param {Element[]} [targets] none, in a frame that the input is not meant for
 */
function arm(kind, targets = []) {
  // document.open() drops listeners.
  listen();
  watch = { kind, targets, delivered: 0, until: performance.now() + LIFETIME_MS, ...identityCheck(targets[0]) };
}

/** @returns {{delivered: number, stray?: string}} */
function disarm() {
  const ended = watch;
  watch = undefined;
  const stray = ended?.stray;
  const name = stray && (/** @type {Element} */ (stray.cloneNode()).outerHTML.match(/^<[^>]{0,200}/)?.[0] ?? "<");
  return { delivered: ended?.delivered ?? 0, stray: name ? `${name}>` : undefined };
}

listen();

module.exports = { arm, disarm, markRecycled };
