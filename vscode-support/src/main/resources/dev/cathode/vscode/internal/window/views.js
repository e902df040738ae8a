// Finds the pane of a view, for Views.java. A view's id is nowhere in the DOM.
const { watchChanges } = require("../../../internal/script/changes.js");
const { defineSearch } = require("../../../page/query.js");
const { normalize } = require("../../../page/text.js");
const { listing } = require("./listing.js");

/**
 * @typedef {Record<string, string>} Css
 * @typedef {{css: Css, id: string, content?: string, byTitle: boolean}} View
 */

/** @type {Map<string, Element>} the pane that took the focus when each view was told to */
const panes = new Map();

/** @type {Element | null | undefined} */
let focusedBefore;

/** @type {(css: Css) => Element[]} */
const shownPanes = (css) => [...document.querySelectorAll(css.pane)].filter((pane) => pane.querySelector(css.body)?.checkVisibility());

/** @type {(pane: Element, css: Css) => string} */
const titleOf = (pane, css) => normalize(pane.querySelector(css.header)?.querySelector(css.title)?.textContent ?? "");

/** @param {View} view */
const find = ({ css, id, content, byTitle }) =>
  shownPanes(css).filter((pane) => (content ? pane.querySelector(content) : byTitle ? titleOf(pane, css) === id : panes.get(id) === pane));

/** @param {View} view */
const explain = ({ css, byTitle }) =>
  `The open views were: ${listing(shownPanes(css).map((pane) => `"${titleOf(pane, css)}"`))}` +
  (byTitle ? ". An editor that was attached to has no bridge and does not tell view ids: open the view, and name its title." : "");

defineSearch("view", (_, view) => find(view), (_, view) => explain(view));

// A view that is alone in its container has its actions in the container's title.
defineSearch(
  "viewHeader",
  (scope, css) => {
    const own = scope.querySelector(css.header);
    const header = own?.checkVisibility() ? own : /** @type {Element} */ (scope).closest(css.part)?.querySelector(css.partHeader);
    return header ? [header] : [];
  },
  () => "The view had no header.",
);

/** @param {View} view */
exports.isShown = (view) => {
  watchChanges();
  return find(view).length > 0;
};

/**
 * Takes the focused pane for the view's, once it has been so twice running: something else may
 * take the focus in between, but hardly twice.
 *
 * @type {(view: View, again: boolean) => void}
 */
exports.noteFocused = ({ css, id }, again) => {
  const pane = document.activeElement?.closest(css.pane);
  if (again && pane && pane === focusedBefore) panes.set(id, pane);
  focusedBefore = pane;
};
