/**
 * As TextMatch.java writes it.
 *
 * @typedef {{text: string, whole?: boolean, ignoreCase?: boolean, flags?: string}} TextMatch
 * @typedef {{test: (text: string) => boolean, mayBeIn: (text: string) => boolean}} Matcher
 */

const UNSEEN = new Set(["script", "style", "noscript", "head"]);
const BUTTON_INPUTS = "input[type=button], input[type=submit], input[type=reset]";

/** @param {string} text */
function normalize(text) {
  return text
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * Text content, with shadow trees and without scripts and styles.
 *
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (node instanceof Text) return node.data;
  let children = /** @type {Iterable<Node>} */ (node.childNodes);
  if (node instanceof Element) {
    if (node instanceof HTMLInputElement) return node.matches(BUTTON_INPUTS) ? node.value : "";
    if (node.shadowRoot) children = node.shadowRoot.childNodes;
    else if (node instanceof HTMLSlotElement && node.assignedNodes().length) children = node.assignedNodes();
  }
  let text = "";
  for (const child of children) {
    if (!(child instanceof Element && UNSEEN.has(child.localName))) text += textOf(child);
  }
  return text;
}

/**
 * `mayBeIn` is false only for a text of which no part can match, so a search can skip that subtree.
 *
 * @param {TextMatch} match
 * @returns {Matcher}
 */
function matcher(match) {
  if (match.flags !== undefined) {
    const pattern = new RegExp(match.text, match.flags);
    return { test: (text) => pattern.test(normalize(text)), mayBeIn: () => true };
  }
  /** @param {string} text */
  const fold = (text) => (match.ignoreCase ? normalize(text).toLowerCase() : normalize(text));
  const wanted = fold(match.text);
  /** @param {string} text */
  const contains = (text) => text.length >= wanted.length / 2 && fold(text).includes(wanted);
  return { test: match.whole ? (text) => fold(text) === wanted : contains, mayBeIn: contains };
}

/**
 * The innermost elements whose text matches.
 *
 * @param {import("./dom.js").Root[]} roots the scope, then the shadow roots under it
 * @param {Matcher} wanted
 */
function withText(roots, wanted) {
  /** @type {Element[]} */
  const found = [];
  /**
   * @param {Element} element
   * @returns {boolean} whether it or a descendant was found
   */
  const visit = (element) => {
    if (UNSEEN.has(element.localName) || !wanted.mayBeIn(element.textContent ?? "")) return false;
    if (visitChildren(element)) return true;
    if (!wanted.test(textOf(element))) return false;
    found.push(element);
    return true;
  };
  /** @param {ParentNode} parent */
  const visitChildren = (parent) => {
    let any = false;
    for (let at = parent.firstElementChild; at; at = at.nextElementSibling) any = visit(at) || any;
    return any;
  };
  for (const root of roots) {
    if (root instanceof Element) visit(root);
    else if (!visitChildren(root) && root instanceof ShadowRoot) {
      const own = [...root.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
      if (own.trim() && wanted.test(own)) found.push(root.host);
    }
    for (const button of root.querySelectorAll(BUTTON_INPUTS)) {
      if (wanted.test(textOf(button))) found.push(button);
    }
  }
  return found;
}

module.exports = { normalize, textOf, matcher, withText };
