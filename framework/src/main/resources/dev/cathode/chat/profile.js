// Finds the elements that a profile names.
const { lineage, selectAll } = require("../page/dom.js");

/** @typedef {{css: string, text: string}} Selector */
/** @typedef {Record<string, Selector | undefined>} Profile */

/**
 * @param {Element} element
 * @param {Selector | undefined} selector
 */
function matches(element, selector) {
  if (!selector || !element.matches(selector.css)) return false;
  return !selector.text || (element.textContent ?? "").includes(selector.text);
}

/**
 * The matches at or under a root, open shadow trees included.
 *
 * @param {Document | Element} root
 * @param {Selector | undefined} selector
 */
function findAll(root, selector) {
  if (!selector) return [];
  const under = selectAll(root, selector.css);
  return (root instanceof Element ? [root, ...under] : under).filter((one) => matches(one, selector));
}

/**
 * The first match, which is mostly found without a walk over the whole tree.
 *
 * @param {Document | Element} root
 * @param {Selector | undefined} selector
 * @returns {Element | undefined}
 */
function find(root, selector) {
  if (!selector) return undefined;
  const first = root.querySelector(selector.css);
  return first && matches(first, selector) ? first : findAll(root, selector)[0];
}

/**
 * The value of an attribute on the element or its nearest ancestor that has it.
 *
 * @param {Element} element
 * @param {Selector | undefined} attribute
 */
function idOf(element, attribute) {
  const name = attribute?.css;
  return name && lineage(element).find((at) => at.hasAttribute(name))?.getAttribute(name);
}

/** @param {Element} element */
function isShown(element) {
  return element.checkVisibility({ visibilityProperty: true });
}

/** @param {Profile} profile */
function requireValid(profile) {
  for (const [key, selector] of Object.entries(profile)) {
    try {
      document.documentElement.matches(selector?.css ?? "*");
    } catch {
      throw new Error(`The chat profile's "${key}" is not valid CSS: ${selector?.css}`);
    }
  }
}

module.exports = { matches, findAll, find, idOf, isShown, requireValid };
