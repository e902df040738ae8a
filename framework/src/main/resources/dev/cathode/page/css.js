const { rootsIn, inOrder, selectAll } = require("./dom.js");

/**
 * Splits a selector where a separator stands outside brackets and strings.
 *
 * @param {string} css
 * @param {RegExp} separator
 */
function splitTopLevel(css, separator) {
  const parts = [""];
  let depth = 0;
  for (const token of css.match(/\\[\da-f]{1,6}\s?|\\.|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\s*[>+~]\s*|./gis) ?? []) {
    if (token === "(" || token === "[") depth++;
    if (token === ")" || token === "]") depth--;
    if (depth === 0 && token.length === 1 && separator.test(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

/**
 * Under an element, every part of the selector must match inside it.
 *
 * @param {import("./dom.js").Root} root
 * @param {string[]} alternatives
 */
function within(root, alternatives) {
  const lead = root instanceof Element ? ":scope " : root instanceof ShadowRoot ? ":host " : "";
  const css = alternatives.map((one) => (one.includes(":scope") ? one : lead + one)).join(",");
  const found = [...root.querySelectorAll(css)];
  const itself = root instanceof Element && alternatives.includes(":scope");
  return itself ? [root, ...found] : found;
}

/**
 * The matches of a CSS selector, whose descendant combinators reach into open shadow roots.
 *
 * @param {import("./dom.js").Root} scope
 * @param {string} css
 * @returns {Element[]}
 */
function byCss(scope, css) {
  const alternatives = splitTopLevel(css, /,/);
  if (alternatives.includes("")) throw new SyntaxError("it is empty, or has a stray comma");
  const found = within(scope, alternatives);
  const shadows = rootsIn(scope).slice(1);
  if (shadows.length === 0) return found;
  const direct = found.length;
  for (const alternative of alternatives) {
    const [first, ...rest] = splitTopLevel(alternative, /\s/).filter(Boolean);
    const anywhere = !/^[>+~]|:scope/.test(first);
    let reached = (anywhere ? [scope, ...shadows] : [scope]).flatMap((root) => within(root, [first]));
    for (const part of rest) {
      reached = [...new Set(reached.flatMap((outer) => selectAll(outer, part)))];
    }
    for (const element of reached) if (element.getRootNode() !== scope.getRootNode()) found.push(element);
  }
  return found.length === direct ? found : inOrder(found);
}

module.exports = { byCss };
