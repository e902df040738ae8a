// An outline of the document by roles and names, as assistive technology would read it.
const { cut } = require("./describe.js");
const { showsDocument } = require("./dom.js");
const { tokenOf } = require("./frames.js");
const { nameOf, roleOf } = require("./roles.js");
const { checkedState } = require("./state.js");
const { normalize } = require("./text.js");

/**
 * @typedef {{role: string, name: string, states: string[], children: Item[], frame?: number}} Part
 * @typedef {Part | string} Item
 */

const LONGEST_TEXT = 300;
const MOST_ELEMENTS = 20000;
const UNTOLD = new Set(["presentation", "generic", "document", "rowgroup"]);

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
 * @param {Element} element
 * @param {Item[]} into
 * @param {{left: number}} budget
 */
function outline(element, into, budget) {
  if (--budget.left <= 0) {
    if (budget.left === 0) into.push({ role: "cut", name: `after ${MOST_ELEMENTS} elements`, states: [], children: [] });
    return;
  }
  const { display, visibility } = getComputedStyle(element);
  if (display === "none" || element.getAttribute("aria-hidden") === "true") return;
  const shown = visibility === "visible";
  if (showsDocument(element)) {
    const name = element.getAttribute("title") ?? "";
    if (shown) into.push({ role: "iframe", name, states: [], children: [], frame: tokenOf(element) });
    return;
  }
  const role = shown ? roleOf(element) : null;
  const told = role !== null && !UNTOLD.has(role);
  const gap = display.startsWith("inline") && element.localName !== "br" ? "" : " ";
  const items = told ? [] : into;
  const value = valueOf(element);
  items.push(gap, shown ? (value ?? "") : "");
  const folded = element.matches("details:not([open])");
  for (const child of value === null ? childrenOf(element) : []) {
    if (folded && child.nodeName !== "SUMMARY") continue;
    if (child instanceof Element) outline(child, items, budget);
    else if (child instanceof Text && shown) items.push(child.data);
  }
  items.push(gap);
  if (told) {
    const name = cut(nameOf(element), LONGEST_TEXT);
    const children = joinTexts(items).filter((child) => child !== name);
    into.push({ role, name, states: statesOf(element), children });
  }
}

/** @param {Element | undefined} root */
function snapshotOf(root) {
  /** @type {Item[]} */
  const items = [];
  outline(root ?? document.documentElement, items, { left: MOST_ELEMENTS });
  return joinTexts(items);
}

module.exports = { snapshotOf };
