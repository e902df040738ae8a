const { cut } = require("../page/describe.js");

const LINES = 80;
const TELLING = /^(id|class|role|type|placeholder|contenteditable|aria-label|data-.*)$/;

/**
 * The markup under an element as an indented list, for someone who has to mend a selector.
 *
 * @param {Element} root
 */
function outline(root) {
  /** @type {string[]} */
  const lines = [];
  /** @type {(element: Element, depth: number) => void} */
  const visit = (element, depth) => {
    if (lines.length > LINES || /^(script|style|svg|link|meta)$/.test(element.localName)) return;
    const attributes = [...element.attributes]
      .filter(({ name }) => TELLING.test(name))
      .map(({ name, value }) => ` ${name}="${cut(value, 100)}"`);
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
    const text = cut(own.replace(/\s+/g, " ").trim(), 60);
    lines.push(`${"  ".repeat(depth)}<${element.localName}${attributes.join("")}>${text}`);
    for (const child of (element.shadowRoot ?? element).children) visit(child, depth + 1);
  };
  visit(root, 1);
  return lines.length > LINES ? `${lines.slice(0, LINES).join("\n")}\n  …` : lines.join("\n");
}

module.exports = { outline };
