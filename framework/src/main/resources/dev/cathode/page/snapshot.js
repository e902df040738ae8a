// An outline of the document by roles and names, as assistive technology would read it.
const { cut } = require("./describe.js");
const { focused, showsDocument } = require("./dom.js");
const { tokenOf } = require("./frames.js");
const { refNameOf, refOf } = require("./refs.js");
const { nameOf, roleOf } = require("./roles.js");
const { checkedState } = require("./state.js");
const { normalize } = require("./text.js");

/**
 * @typedef {{role: string, name: string, states: string[], children: Item[], frame?: number, ref?: number}} Part
 * @typedef {Part | string} Item
 * @typedef {{left: number, numbering: import("./refs.js").Numbering | null}} Walk
 */

const LONGEST_TEXT = 300;
const LONGEST_URL = 100;
const MOST_ELEMENTS = 20000;
const UNTOLD = new Set(["presentation", "generic", "document", "rowgroup"]);
/** These say nothing when they have neither a name nor content. */
const GROUPS = new Set("group list listitem paragraph toolbar tablist tabpanel region".split(" "));
const INTERACTIVE = new Set(
  `button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider
  spinbutton switch tab textbox treeitem`.split(/\s+/),
);
const EDITABLE = "[contenteditable]:not([contenteditable=false])";
const ACTING = `summary, [onclick], [draggable=true], ${EDITABLE}`;
const CONTROLS = "a, button, input, select, textarea, [role=button]";

/** @param {Element} element */
function childrenOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : element.childNodes;
}

/** @param {Element} element */
function statesOf(element) {
  const states = ["expanded", "selected", "pressed"].filter((name) => element.getAttribute(`aria-${name}`) === "true");
  if (element.matches("option:checked")) states.push("selected");
  if (element.matches("input, [role]") && checkedState(element)) states.push("checked");
  if (element.matches(":disabled, [aria-disabled=true]")) states.push("disabled");
  return states;
}

/** @param {Element} element */
function valueOf(element) {
  if (!element.matches("textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])")) return null;
  const { type, value } = /** @type {HTMLInputElement} */ (element);
  return type === "password" && value ? "(hidden)" : value;
}

/** @param {Item[]} items */
function joinTexts(items) {
  /** @type {Item[]} */
  const joined = [];
  for (const item of items) {
    if (typeof item === "string" && typeof joined.at(-1) === "string") joined[joined.length - 1] += item;
    else joined.push(item);
  }
  return joined.map((item) => (typeof item === "string" ? cut(normalize(item), LONGEST_TEXT) : item)).filter(Boolean);
}

/**
 * Whether an element that has no interactive role takes input all the same.
 *
 * @param {Element} element
 * @param {boolean} pointsHere whether the pointer cursor starts at it
 */
function actsWithoutRole(element, pointsHere) {
  return element.matches(ACTING) || (pointsHere && !element.matches("label") && !element.querySelector(CONTROLS));
}

/**
 * @param {Element} element
 * @param {Part} part
 * @param {import("./refs.js").Numbering} numbering
 */
function addRef(element, part, numbering) {
  part.ref = refOf(element, part.name.length < LONGEST_TEXT && part.name ? part.name : refNameOf(element), numbering);
  if (element === focused()) part.states.push("focused");
  const url = part.role === "link" && element.getAttribute("href");
  if (url && url !== "#") part.states.push(`url=${cut(normalize(url), LONGEST_URL)}`);
}

/**
 * @param {Element} element
 * @param {Item[]} into
 * @param {Walk} walk
 * @param {boolean} inPointer whether its parent shows the pointer cursor
 */
function outline(element, into, walk, inPointer) {
  if (--walk.left <= 0) {
    if (walk.left === 0) into.push({ role: "cut", name: `after ${MOST_ELEMENTS} elements`, states: [], children: [] });
    return;
  }
  const { display, visibility, cursor } = getComputedStyle(element);
  if (display === "none" || element.getAttribute("aria-hidden") === "true") return;
  const shown = visibility === "visible";
  if (showsDocument(element)) {
    const name = element.getAttribute("title") ?? "";
    if (shown) into.push({ role: "iframe", name, states: [], children: [], frame: tokenOf(element) });
    return;
  }
  const role = (shown && roleOf(element)) || "generic";
  const pointer = cursor === "pointer";
  const acts = shown && walk.numbering && element.localName !== "option" && (INTERACTIVE.has(role) || actsWithoutRole(element, pointer && !inPointer));
  const told = acts || !UNTOLD.has(role);
  const gap = display.startsWith("inline") && element.localName !== "br" ? "" : " ";
  const items = told ? [] : into;
  const value = valueOf(element);
  items.push(gap, shown ? (value ?? "") : "");
  const folded = element.matches("details:not([open])");
  for (const child of value === null ? childrenOf(element) : []) {
    if (folded && child.nodeName !== "SUMMARY") continue;
    if (child instanceof Element) outline(child, items, walk, pointer);
    else if (child instanceof Text && shown) items.push(child.data);
  }
  items.push(gap);
  if (!told) return;
  const name = cut(nameOf(element), LONGEST_TEXT);
  const children = joinTexts(items).filter((child) => child !== name || value !== null);
  /** @type {Part} */
  const part = { role: UNTOLD.has(role) ? kindOf(element) : role, name, states: statesOf(element), children };
  if (acts && walk.numbering) addRef(element, part, walk.numbering);
  if (acts || name || children.length > 0 || !GROUPS.has(role)) into.push(part);
}

/** @param {Element} element one that takes input and has no role */
function kindOf(element) {
  return element.matches(EDITABLE) ? "editable" : "clickable";
}

/**
 * @param {Element | undefined} root
 * @param {import("./refs.js").Numbering | null} numbering null for an outline without refs
 */
function snapshotOf(root, numbering) {
  /** @type {Item[]} */
  const items = [];
  outline(root ?? document.documentElement, items, { left: MOST_ELEMENTS, numbering }, false);
  return joinTexts(items);
}

module.exports = { snapshotOf };
