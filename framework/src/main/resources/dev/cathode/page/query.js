// Resolves a locator, which Java sends as a list of steps.
const { watchChanges } = require("../internal/script/changes.js");
const { NotYet } = require("../internal/script/not-yet.js");
const { byCss } = require("./css.js");
const { describe } = require("./describe.js");
const { inOrder, rootsIn, selectAll } = require("./dom.js");
const { requireLoaded } = require("./loading.js");
const { byRef } = require("./refs.js");
const { byLabel, byRole } = require("./roles.js");
const { isVisible } = require("./state.js");
const { matcher, textOf, withText } = require("./text.js");

/**
 * @typedef {import("./dom.js").Root} Root
 * @typedef {{kind: string, value?: any, match?: import("./text.js").TextMatch, not?: boolean}} Step
 */

const LISTED = 10;
/** What other tools add to CSS. */
const NOT_CSS = [
  { syntax: /^text=|:(has-text|text|contains)\(/, hint: " To find by text, use getByText or Filter.hasText." },
  { syntax: /:visible\b/, hint: " To leave out hidden elements, use filter(Filter.visible())." },
  { syntax: />>/, hint: " To search inside an element, chain a second locator call." },
];

/** @param {Step} step */
const matcherOf = (step) => matcher(step.match ?? { text: "" });

/** @type {Record<string, (scope: Root, step: Step) => Element[]>} */
const SEARCHES = {
  css: (scope, step) => byCss(scope, step.value),
  ref: (_, step) => byRef(step.value),
  xpath(scope, step) {
    const path = scope instanceof Element ? step.value.replace(/^(\(*)\//, "$1./") : step.value;
    const result = document.evaluate(path, scope, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: result.snapshotLength }, (_, i) => result.snapshotItem(i)).filter(
      (node) => node instanceof Element,
    );
  },
  role(scope, { value, match }) {
    const whole = match?.whole ? match.text : undefined;
    return inOrder(byRole(scope, value, match && matcher(match), whole));
  },
  text: (scope, step) => inOrder(withText(rootsIn(scope), matcherOf(step))),
  label: (scope, step) => inOrder(byLabel(scope, matcherOf(step))),
  attribute(scope, step) {
    const wanted = matcherOf(step);
    const having = selectAll(scope, `[${CSS.escape(step.value)}]`);
    return inOrder(having.filter((element) => wanted.test(element.getAttribute(step.value) ?? "")));
  },
};

/** @type {Record<string, (step: Step) => (element: Element, index: number, all: Element[]) => boolean>} */
const FILTERS = {
  nth: (step) => (_, index, all) => index === (step.value < 0 ? all.length + step.value : step.value),
  hasText(step) {
    const wanted = matcherOf(step);
    return (element) => wanted.test(textOf(element));
  },
  has: (step) => (element) => resolve(step.value, element).length > 0,
  visible: () => isVisible,
};

/** @type {Record<string, (scope: Root, step: Step) => string>} */
const EXPLANATIONS = {};

/**
 * Adds a kind of step, for CustomSearch.java.
 *
 * @param {string} kind
 * @param {(scope: Root, argument: any) => Element[]} find
 * @param {(scope: Root, argument: any) => string} explain says what is there, when nothing was found
 */
function defineSearch(kind, find, explain) {
  SEARCHES[kind] = (scope, step) => find(scope, step.value);
  EXPLANATIONS[kind] = (scope, step) => explain(scope, step.value);
}

/** @type {Set<string>} */
const IN_PART = new Set();

/**
 * Adds a search whose scope must be shown, so that nothing counts as absent because its part is.
 * @type {typeof defineSearch}
 */
function defineSearchInPart(kind, find, explain) {
  defineSearch(kind, find, explain);
  IN_PART.add(kind);
}

/** @param {Element[]} parts */
function requireShown(parts) {
  if (!parts.some((part) => part.checkVisibility())) throw new NotYet("the part that it belongs to was not shown", "missing");
}

/**
 * @param {Root} scope
 * @param {Step} step
 */
function search(scope, step) {
  try {
    return SEARCHES[step.kind](scope, step);
  } catch (/** @type {any} */ error) {
    if (error?.name !== "SyntaxError") throw error;
    const what = step.kind === "css" ? "CSS selector" : step.kind === "xpath" ? "XPath" : "JavaScript pattern";
    const hint = NOT_CSS.find(({ syntax }) => syntax.test(step.value))?.hint ?? "";
    throw new Error(`${JSON.stringify(step.match?.text ?? step.value)} is not a valid ${what}.${hint}`, { cause: error });
  }
}

/**
 * @param {Step[]} steps
 * @param {Root} from
 * @param {typeof requireShown} [checkPart]
 * @returns {Element[]}
 */
function resolve(steps, from, checkPart) {
  let found = /** @type {Element[]} */ ([from]);
  for (const step of steps) {
    if (step.kind in FILTERS) {
      const keeps = FILTERS[step.kind](step);
      found = found.filter((...item) => keeps(...item) !== Boolean(step.not));
    } else {
      if (IN_PART.has(step.kind)) checkPart?.(found);
      found = found.length === 1 ? search(found[0], step) : inOrder(found.flatMap((scope) => search(scope, step)));
    }
  }
  return found;
}

/** @param {Step[]} steps */
function findAll(steps) {
  requireLoaded();
  try {
    return resolve(steps, document, requireShown);
  } finally {
    watchChanges();
  }
}

/**
 * The only match, if there is one.
 *
 * @param {Step[]} steps
 * @returns {Element | undefined}
 */
function findAtMostOne(steps) {
  const found = findAll(steps);
  if (found.length > 1) {
    const lines = found.slice(0, LISTED).map((element, i) => `\n  nth(${i}) ${describe(element)}`);
    const more = found.length > LISTED ? `\n  and ${found.length - LISTED} more` : "";
    throw new NotYet(`it matched ${found.length} elements:${lines.join("")}${more}`, "ambiguous");
  }
  return found[0];
}

/** @param {Step[]} steps */
function findOne(steps) {
  const element = findAtMostOne(steps);
  if (!element) throw new NotYet("no element matched", "missing");
  return element;
}

/** @param {Step[]} steps */
function findPart(steps) {
  const part = findOne(steps);
  requireShown([part]);
  return part;
}

module.exports = { resolve, findAll, findAtMostOne, findOne, findPart, defineSearch, defineSearchInPart, EXPLANATIONS };
