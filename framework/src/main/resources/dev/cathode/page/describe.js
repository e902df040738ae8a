const { normalize, textOf } = require("./text.js");

const TELLING = ["id", "class", "role", "type", "name", "aria-label", "placeholder", "data-testid"];
const VOID = new Set(["input", "img", "br", "hr"]);

/**
 * @param {string} text
 * @param {number} limit
 */
function cut(text, limit) {
  return text.length > limit ? `${text.slice(0, limit).toWellFormed()}…` : text;
}

/**
 * An element on one line, as messages show it.
 *
 * @param {Element} element
 */
function describe(element) {
  const tag = element.localName;
  const attributes = TELLING.filter((name) => element.getAttribute(name))
    .map((name) => ` ${name}="${cut(element.getAttribute(name) ?? "", 60)}"`)
    .join("");
  if (VOID.has(tag)) return `<${tag}${attributes}>`;
  const text = /^(html|body)$/.test(tag) ? "…" : cut(normalize(textOf(element).slice(0, 2000)), 60);
  return `<${tag}${attributes}>${text}</${tag}>`;
}

module.exports = { cut, describe };
