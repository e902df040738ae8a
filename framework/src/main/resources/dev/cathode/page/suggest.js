// A way to find an element again that a person would write in a test.
const { lineage } = require("./dom.js");
const { findOne, resolve } = require("./query.js");
const { ROWS } = require("./refs.js");
const { nameOf, roleOf } = require("./roles.js");
const { normalize, textOf } = require("./text.js");

/**
 * @typedef {import("./query.js").Step} Step
 * @typedef {{by: string, value: string, name?: string}} Link as `ElementRefs.Link` describes
 */

const LONGEST = 80;
const FIELDS = "input, textarea, select";

/**
 * The steps that Java's locators make of each kind of link.
 *
 * @type {Record<string, (link: Link, testIdAttribute: string) => Step>}
 */
const STEPS = {
  role: ({ value, name }) => ({ kind: "role", value, match: name ? { text: name, whole: true, ignoreCase: true } : undefined }),
  label: ({ value }) => ({ kind: "label", match: { text: value, ignoreCase: true } }),
  text: ({ value }) => ({ kind: "text", match: { text: value, ignoreCase: true } }),
  placeholder: ({ value }) => ({ kind: "attribute", value: "placeholder", match: { text: value, ignoreCase: true } }),
  testid: ({ value }, attribute) => ({ kind: "attribute", value: attribute, match: { text: value, whole: true } }),
  "has-text": ({ value }) => ({ kind: "hasText", match: { text: value, ignoreCase: true } }),
  css: ({ value }) => ({ kind: "css", value }),
};

/**
 * The links that may find the element by itself, best first.
 *
 * @param {Element} element
 * @param {string} testIdAttribute
 * @returns {Link[]}
 */
function linksTo(element, testIdAttribute) {
  const role = roleOf(element) ?? "";
  const name = nameOf(element);
  const field = element.matches(FIELDS);
  // An id with digits is most often made up anew at each start.
  const id = /^\D+$/.test(element.id) ? `#${CSS.escape(element.id)}` : "";
  return [
    { by: "label", value: field ? name : "" },
    { by: "role", value: name && name.length <= 2 * LONGEST ? role : "", name },
    { by: "placeholder", value: element.getAttribute("placeholder") ?? "" },
    { by: "testid", value: element.getAttribute(testIdAttribute) ?? "" },
    { by: "role", value: name ? "" : role },
    { by: "css", value: id },
    { by: "text", value: field ? "" : normalize(textOf(element)) },
    { by: "css", value: CSS.escape(element.localName) },
  ].filter(({ value }) => value && value.length <= LONGEST);
}

/**
 * The ways to name the row around the element, or that it is.
 *
 * @param {Element | undefined} row
 * @returns {Link[][]}
 */
function linksToRow(row) {
  const role = row && roleOf(row);
  if (!row || !role) return [];
  const texts = [...row.querySelectorAll("*"), row].map((part) => normalize(textOf(part)));
  return [...new Set(texts)]
    .filter((text) => text && text.length <= LONGEST)
    .slice(0, 5)
    .map((text) => [{ by: "role", value: role }, { by: "has-text", value: text }]);
}

/**
 * @param {Step[]} steps
 * @param {string} testIdAttribute
 * @returns {Link[]}
 */
function suggest(steps, testIdAttribute) {
  const element = findOne(steps);
  /** @param {Link[]} links */
  const matches = (links) => resolve(links.map((link) => STEPS[link.by](link, testIdAttribute)), document);
  /** @param {Link[]} links */
  const isUnique = (links) => {
    const found = matches(links);
    return found.length === 1 && found[0] === element;
  };
  const own = linksTo(element, testIdAttribute);
  const alone = own.slice(0, -1).find((link) => isUnique([link]));
  if (alone) return [alone];
  const best = own.find((link) => matches([link]).includes(element)) ?? { by: "css", value: "*" };
  const row = lineage(element).find((at) => at.matches(ROWS));
  const inRow = linksToRow(row).map((links) => (row === element ? links : [...links, best]));
  return [[best], ...inRow].find(isUnique) ?? [best, { by: "nth", value: `${matches([best]).indexOf(element)}` }];
}

module.exports = { suggest };
