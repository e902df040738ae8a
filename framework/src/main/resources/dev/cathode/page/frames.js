// The outer side of a frame: its element, and where its content lies in this document.
const { NotYet } = require("../internal/script/not-yet.js");
const { watchChanges } = require("../internal/script/changes.js");
const { describe } = require("./describe.js");
const { elementAt, focused, lineage, showsDocument } = require("./dom.js");
const { requireAtRest } = require("./motion.js");
const { obstructed } = require("./pointer.js");
const { findOne } = require("./query.js");
const { isVisible } = require("./state.js");

/** @type {WeakMap<Element, number>} */
const tokens = new WeakMap();
/** @type {Map<number, WeakRef<HTMLElement>>} */
const hosts = new Map();

/**
 * A number for the iframe, which stays the same while it shows the same frame.
 *
 * @param {import("./query.js").Step[]} steps
 */
function frameToken(steps) {
  const element = findOne(steps);
  if (!showsDocument(element)) throw new Error(`${describe(element)} is not an iframe or a webview.`);
  return tokenOf(element);
}

/** @param {Element} element */
function tokenOf(element) {
  let token = tokens.get(element);
  if (token === undefined) {
    token = hosts.size + 1;
    tokens.set(element, token);
    hosts.set(token, new WeakRef(/** @type {HTMLElement} */ (element)));
  }
  return token;
}

/** @param {number} token */
function hostOf(token) {
  const host = hosts.get(token)?.deref();
  if (!host?.isConnected) throw new NotYet("its frame had just been removed");
  return host;
}

/**
 * Electron's `<webview>` shows its guest in an iframe in its shadow root.
 *
 * @param {Element} host
 */
function guestFrameOf(host) {
  return host.shadowRoot?.querySelector("iframe");
}

/**
 * @param {number} token
 * @param {string} word see guests.js
 */
function tellGuest(token, word) {
  guestFrameOf(hostOf(token))?.contentWindow?.postMessage(word, "*");
}

/**
 * Maps fractions of the inner viewport to pixels of this one, through borders, padding, zoom and
 * any flat transform.
 *
 * @param {HTMLElement} host
 * @returns {(x: number, y: number) => [number, number]}
 */
function projection(host) {
  let turn = new DOMMatrix();
  for (const at of lineage(host)) {
    const { transform, rotate } = getComputedStyle(at);
    if (transform !== "none") turn = new DOMMatrix(transform).multiply(turn);
    if (/^-?[\d.]+deg$/.test(rotate)) turn = new DOMMatrix().rotate(parseFloat(rotate)).multiply(turn);
  }
  const style = getComputedStyle(host);
  /** @param {string} side */
  const inset = (side) => parseFloat(style.getPropertyValue(`border-${side}-width`)) + parseFloat(style.getPropertyValue(`padding-${side}`));
  const [width, height] = [host.offsetWidth, host.offsetHeight];
  const box = host.getBoundingClientRect();
  // Whatever else scales the frame shows in the size of its box.
  const scaleX = box.width / (Math.abs(turn.a) * width + Math.abs(turn.c) * height);
  const scaleY = box.height / (Math.abs(turn.b) * width + Math.abs(turn.d) * height);
  return (x, y) => {
    const dx = inset("left") + x * (width - inset("left") - inset("right")) - width / 2;
    const dy = inset("top") + y * (height - inset("top") - inset("bottom")) - height / 2;
    return [
      box.left + box.width / 2 + (turn.a * dx + turn.c * dy) * scaleX,
      box.top + box.height / 2 + (turn.b * dx + turn.d * dy) * scaleY,
    ];
  };
}

/** @param {number} token */
function visibleHost(token) {
  watchChanges();
  const host = hostOf(token);
  if (!isVisible(host)) throw new NotYet(`its frame was hidden: ${describe(host)}`);
  return host;
}

/**
 * Carries an element's box, and the point to press if there is one, out to this document.
 *
 * @param {number} token
 * @param {{box: number[], point?: number[]}} inner in fractions of the frame's viewport
 * @param {boolean} missed whether input has missed the element already
 */
function carryOut(token, inner, missed) {
  const host = visibleHost(token);
  const project = projection(host);
  /** @param {number[]} point */
  const fractions = ([x, y]) => [x / innerWidth, y / innerHeight];
  let point;
  if (inner.point) {
    requireAtRest(lineage(host), missed);
    const [x, y] = project(inner.point[0], inner.point[1]);
    const hit = elementAt(x, y);
    if (!hit || !lineage(hit).includes(host)) throw obstructed(hit);
    point = fractions([x, y]);
  }
  const [left, top, right, bottom] = inner.box;
  const corners = [project(left, top), project(right, top), project(left, bottom), project(right, bottom)].map(fractions);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { ...inner, box, point, viewport: [innerWidth, innerHeight] };
}

/** @param {number} token */
function focusFrame(token) {
  const host = visibleHost(token);
  const active = focused();
  if (active && lineage(active).includes(host)) return;
  (guestFrameOf(host) ?? host).focus({ preventScroll: true });
  guestFrameOf(host)?.contentWindow?.focus();
}

module.exports = {
  frameToken,
  tokenOf,
  hostOf,
  tellGuest,
  carryOut,
  focusFrame,
  /** @param {number} token */
  isFrameVisible: (token) => isVisible(hostOf(token)),
};
