// For a failure's message: what the page has that is close to what was asked for.
const { cut, describe } = require("./describe.js");
const { selectAll } = require("./dom.js");
const { EXPLANATIONS, resolve } = require("./query.js");
const { isExposed, nameOf, roleOf } = require("./roles.js");
const { isVisible } = require("./state.js");
const { normalize } = require("./text.js");

/** @typedef {{key: string, show: () => string}} Candidate */

const SHOWN = 5;
const EXAMINED = 20000;
const NAMED = 2000;
const LEAST_LIKENESS = 0.3;
const FRAMES = "Frames and webviews are not searched: start from frame(css), or in VS Code from webview(id) or webviewPanel(title).";
const INTERACTIVE = "a, button, input, select, textarea, h1, h2, h3, [role]";

/** @param {string} text */
function letterPairs(text) {
  const padded = ` ${text.toLowerCase().slice(0, 200)} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, i) => padded.slice(i, i + 2)));
}

/** @type {Record<string, (elements: Element[], step: import("./query.js").Step) => Candidate[]>} */
const CANDIDATES = {
  role: (elements, step) =>
    elements
      .filter((element) => element.matches(INTERACTIVE) || roleOf(element) === step.value)
      .slice(0, NAMED)
      .flatMap((element) => {
        const role = roleOf(element);
        const exposed = isExposed(element);
        const name = exposed ? nameOf(element) : normalize(element.textContent ?? "");
        const show = () => `${role} "${cut(name, 60)}"${exposed ? "" : " (hidden)"}`;
        return role ? [{ key: step.match ? name : role, show }] : [];
      }),
  text: (elements) =>
    elements
      .filter((element) => element.firstChild instanceof Text && !element.matches("script, style, title"))
      .map((element) => ({ key: normalize(element.firstChild?.textContent ?? ""), show: () => describe(element) })),
  label: (elements) =>
    elements
      .filter((element) => element.matches("label, [aria-label]"))
      .map((element) => normalize(element.getAttribute("aria-label") ?? element.textContent ?? ""))
      .map((key) => ({ key, show: () => `label "${cut(key, 60)}"` })),
  attribute: (elements, step) =>
    elements
      .filter((element) => element.hasAttribute(step.value))
      .map((element) => ({ key: element.getAttribute(step.value) ?? "", show: () => describe(element) })),
  css: (elements) =>
    elements.flatMap((element) =>
      [...(element.id ? [`#${element.id}`] : []), ...[...element.classList].map((name) => `.${name}`)].map((key) => ({ key, show: () => key })),
    ),
};

/**
 * @param {import("./query.js").Step[]} steps
 * @returns {{failedStep: number, similar: string[], note?: string}} the first step that found nothing, or -1
 */
function similar(steps) {
  const failedStep = steps.findIndex((_, i) => resolve(steps.slice(0, i + 1), document).length === 0);
  const at = failedStep < 0 ? steps.length - 1 : failedStep;
  const step = steps[at];
  const scopes = resolve(steps.slice(0, at), document);
  if (failedStep >= 0 && step.kind in EXPLANATIONS) {
    return { failedStep, similar: [], note: EXPLANATIONS[step.kind](scopes[0], step) };
  }
  const candidates = CANDIDATES[step.kind];
  if (!candidates || (failedStep < 0 && !step.match)) {
    const narrowed = failedStep >= 0 && step.kind !== "xpath";
    return { failedStep, similar: narrowed ? scopes.slice(0, SHOWN).map(describe) : [] };
  }
  const matched = new Set(resolve(steps, document));
  const elements = scopes.slice(0, SHOWN).flatMap((scope) => selectAll(scope, "*")).slice(0, EXAMINED);
  const wanted = letterPairs(step.match?.text ?? step.value);
  const ranked = candidates(elements.filter((element) => !matched.has(element)), step)
    .map((candidate) => {
      const pairs = letterPairs(candidate.key);
      const shared = [...pairs].filter((pair) => wanted.has(pair)).length;
      return { ...candidate, likeness: (2 * shared) / (pairs.size + wanted.size) };
    })
    .sort((one, other) => other.likeness - one.likeness);
  const close = ranked.filter((candidate) => candidate.likeness >= LEAST_LIKENESS);
  // With nothing close, a few of the same kind still tell the reader what is on the page.
  const ofKind = failedStep < 0 || step.kind === "css" ? [] : ranked.filter((one) => step.kind !== "role" || one.show().startsWith(`${step.value} `));
  const shown = (close.length > 0 ? close : ofKind).slice(0, 200).map((candidate) => candidate.show());
  const framed = failedStep === 0 && step.kind !== "css" && selectAll(document, "iframe, webview").some(isVisible);
  return { failedStep, similar: [...new Set(shown)].slice(0, SHOWN), ...(framed ? { note: FRAMES } : {}) };
}

module.exports = { similar };
