// The tree as the user sees it: across shadow roots and slots.
const { watchChanges } = require("../internal/script/changes.js");

/** @typedef {Document | ShadowRoot | Element} Root */

/** @param {Element} element */
function parentOf(element) {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/**
 * The element and its ancestors, innermost first.
 *
 * @param {Element} element
 */
function lineage(element) {
  const line = [];
  for (let /** @type {Element | null} */ at = element; at; at = parentOf(at)) line.push(at);
  return line;
}

/**
 * The scope and each open shadow root under it.
 *
 * @param {Root} scope
 * @param {Root[]} [roots]
 */
function rootsIn(scope, roots = []) {
  roots.push(scope);
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT);
  for (let /** @type {any} */ at = scope; at; at = walker.nextNode()) {
    const shadow = at.shadowRoot;
    if (shadow) {
      watchChanges(shadow);
      rootsIn(shadow, roots);
    }
  }
  return roots;
}

/**
 * @param {Root} scope
 * @param {string} css
 */
function selectAll(scope, css) {
  return rootsIn(scope).flatMap((root) => [...root.querySelectorAll(css)]);
}

/**
 * The elements once each, in document order, with a shadow tree right after its host.
 *
 * @param {Element[]} elements
 */
function inOrder(elements) {
  const wanted = new Set(elements);
  if (wanted.size < 2) return [...wanted];
  /** @type {Element[]} */
  const ordered = [];
  /** @param {Document | ShadowRoot} root */
  const visit = (root) => {
    for (const element of root.querySelectorAll("*")) {
      if (wanted.has(element)) ordered.push(element);
      if (element.shadowRoot) visit(element.shadowRoot);
    }
  };
  visit(document);
  return ordered;
}

function focused() {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active;
}

/**
 * The topmost element at a point of the viewport.
 *
 * @param {number} x
 * @param {number} y
 */
function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const shadow = hit.shadowRoot;
    const top = shadow.elementFromPoint(x, y);
    // Slotted text counts as its host, though it is drawn inside an element of the shadow tree.
    const inner = top === hit ? shadow.elementsFromPoint(x, y)[0] : top;
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

/** @param {Element} element */
function showsDocument(element) {
  return ["iframe", "frame", "webview"].includes(element.localName);
}

module.exports = { parentOf, lineage, rootsIn, selectAll, inOrder, focused, elementAt, showsDocument };
