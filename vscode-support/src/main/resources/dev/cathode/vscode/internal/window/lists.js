// Finds rows in VS Code's lists and trees by their path, for VirtualList.java.
const { watchChanges } = require("../../../internal/script/changes.js");
const { NotYet } = require("../../../internal/script/not-yet.js");
const { markRecycled } = require("../../../page/guard.js");
const { defineSearchInPart, findPart } = require("../../../page/query.js");
const { normalize } = require("../../../page/text.js");
const { listing } = require("./listing.js");
const { hasLasted, showingOf, startOver } = require("./patience.js");
const { Scroller, heightOf, indexOf, topOf } = require("./scrolling.js");

/**
 * @typedef {import("./scrolling.js").Css} Css
 * @typedef {{label: string, description?: string, having?: string}} Name as RowName.java has it
 * @typedef {{css: Css, path: Name[], kind: string}} Search
 * @typedef {{index: number, top: number, height: number, level: number, labels: string[], description: string}} Row
 * @typedef {{row?: Row, inside?: Row, siblings: Row[], depth: number}} Walk
 */

/** After 800 ms VS Code marks a list or row that is still loading. Until then, nothing tells. */
const UNMARKED_LOADING_MS = 850;

/** The activity bar shows progress after 300 ms. */
const BADGE_DELAY_MS = 350;

/** @type {WeakMap<Element, {key: string, row: Row}>} saves the walk while a row stays where it is */
const lastFound = new WeakMap();


/** @type {(element: HTMLElement, css: Css) => Row} */
const read = (element, css) => ({
  index: indexOf(element),
  top: topOf(element),
  height: heightOf(element),
  // The indentation, since the Explorer's aria-level counts folders and not rows.
  level: parseFloat(/** @type {HTMLElement | null} */ (element.querySelector(css.twistie))?.style.paddingLeft ?? "") || 0,
  // Only the Explorer's compact folders have several.
  labels: [...element.querySelectorAll(css.label)].map((label) => normalize(label.textContent ?? "")),
  description: normalize(element.querySelector(css.description)?.textContent ?? ""),
});

/** @param {Row} row */
const identity = ({ level, labels, description }) => JSON.stringify([level, labels, description]);

/** @param {Row} row */
const spell = (row) => `"${row.labels.join("/")}"${row.description ? ` (${row.description})` : ""}`;

/**
 * @param {Element} list or its container, while that shows none
 * @param {Search} search
 * @param {number} height of all its rows
 */
function requireComplete(list, { css, kind }, height) {
  if (kind === "scm" && height === 0) throw new NotYet("it showed no repository");
  const pane = list.closest(css.pane);
  const field = pane?.querySelector("input:not([type=checkbox])");
  const asked = field instanceof HTMLInputElement ? [field.value, field.placeholder] : [];
  const sight = JSON.stringify([height, asked, pane && showingOf(pane)]);
  if (!hasLasted(list, sight, UNMARKED_LOADING_MS) || pane?.querySelector(css.progress)) throw new NotYet("the list was still loading");
}

/**
 * While source control refreshes, a row may stand for a resource that its provider has dropped, and
 * its actions then do nothing. A refresh that began before the view was shown is told only by a badge.
 *
 * @type {(pane: Element, css: Css) => void}
 */
function requireIdle(pane, css) {
  const watched = hasLasted(pane, "shown", BADGE_DELAY_MS);
  if (!watched || pane.querySelector(css.progress) || document.querySelector(css.busyBadge)?.checkVisibility()) {
    throw new NotYet("the view was still busy");
  }
}

class List {
  /**
   * @param {Element} root
   * @param {Search} search
   */
  constructor(root, search) {
    this.root = root;
    this.search = search;
    this.css = search.css;
    this.scroller = new Scroller(root, search.css);
  }

  /** @param {Row} row */
  rendered(row) {
    return this.scroller.rendered().find((element) => indexOf(element) === row.index);
  }

  /**
   * Scrolls to a row, unless it is wholly in view and clear of the parents that stick to the top.
   * @param {Row} row
   */
  reveal(row) {
    const { scroller } = this;
    const sticky = scroller.top > 0 ? (this.root.querySelector(this.css.sticky)?.clientHeight ?? 0) : 0;
    if (row.top < scroller.top + sticky || row.top + row.height > scroller.top + scroller.pageHeight) {
      scroller.scrollTo(row.top - Math.max(0, scroller.pageHeight - row.height) * 0.6);
    }
    return this.rendered(row);
  }

  /** @param {Row} [parent] */
  *children(parent) {
    if (parent) this.expand(parent);
    let level;
    for (const element of this.scroller.rowsFrom(parent ? parent.index + 1 : 0, parent?.top ?? 0)) {
      const row = read(element, this.css);
      if (parent && row.level <= parent.level) return;
      level ??= row.level;
      if (row.level <= level) yield { row, element };
    }
  }

  /** @param {Row} parent */
  expand(parent) {
    const element = this.rendered(parent) ?? this.reveal(parent);
    if (element?.ariaExpanded === "false") {
      startOver(this.root);
      element.querySelector(this.css.twistie)?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }
  }

  /**
   * What is missing may still be on its way.
   * @param {Row} [parent] that shows no children
   */
  requireLoaded(parent) {
    if (!parent) return requireComplete(this.root, this.search, this.scroller.height);
    const element = this.reveal(parent);
    if (!element?.ariaExpanded) return;
    if (!hasLasted(this.root, identity(parent), UNMARKED_LOADING_MS) || element.querySelector(this.css.loading)) {
      throw new NotYet(`${spell(parent)} was still loading`);
    }
  }

  /**
   * How many names of the path, from this depth on, a row stands for.
   * @type {(row: Row, element: Element, depth: number) => number}
   */
  fit(row, element, depth) {
    const names = this.search.path.slice(depth, depth + Math.max(1, row.labels.length));
    const fits = names.every(({ label, description, having }, i) =>
      having
        ? element.querySelector(having)
        : row.labels[i] === normalize(label) && new RegExp(description ?? "").test(row.description),
    );
    return fits ? names.length : 0;
  }

  /** @returns {Walk} the row at the end of the path, or else the place where the path ends */
  walk() {
    /** @type {Row | undefined} */
    let parent;
    for (let depth = 0; depth < this.search.path.length; ) {
      const siblings = [];
      const matches = [];
      for (const { row, element } of this.children(parent)) {
        siblings.push(row);
        const names = this.fit(row, element, depth);
        if (names > 0) matches.push({ row, names });
        // A folder holds no name twice, so the search through a large one can stop early.
        if (names > 0 && this.search.kind === "explorer") break;
      }
      // A quick pick keeps showing its old items until the new ones are in.
      if ((this.search.kind === "quickInput" ? matches : siblings).length === 0) this.requireLoaded(parent);
      if (matches.length === 0) return { inside: parent, siblings, depth };
      if (matches.length > 1) {
        const twins = listing(matches.map(({ row }) => spell(row)));
        throw new NotYet(`${matches.length} rows had that label: ${twins}. Tell them apart by their description`);
      }
      parent = matches[0].row;
      depth += matches[0].names;
    }
    return { row: parent, siblings: [], depth: 0 };
  }

  /**
   * @template T
   * @param {() => T} look
   */
  leavingInPlace(look) {
    const top = this.scroller.top;
    try {
      return look();
    } finally {
      this.scroller.scrollTo(top);
      watchChanges();
    }
  }

  find() {
    const key = JSON.stringify([this.search.path, this.scroller.height]);
    const last = lastFound.get(this.root);
    const there = last?.key === key && this.rendered(last.row);
    const row = there && identity(read(there, this.css)) === identity(last.row) ? last.row : this.leavingInPlace(() => this.walk()).row;
    const element = row && this.reveal(row);
    if (!element) return [];
    startOver(this.root);
    lastFound.set(this.root, { key, row });
    markRecycled(element, () => identity(read(element, this.css)), this.search.kind === "completion" ? "mousedown" : "click");
    return [element];
  }

  labels() {
    const { row: parent, ...missing } = this.walk();
    if (!parent && this.search.path.length > 0) throw new NotYet(`its parent was not there. ${this.explain(missing)}`);
    const rows = Array.from(this.children(parent), ({ row }) => row);
    if (rows.length === 0) this.requireLoaded(parent);
    else if (this.search.kind !== "quickInput") startOver(this.root);
    return rows.filter((row) => row.labels.length > 0).map((row) => row.labels.join("/"));
  }

  /** @param {Walk} walk */
  explain({ inside, siblings, depth }) {
    const rows = siblings.filter((row) => row.labels.length > 0).map(spell);
    return `${inside ? `Under ${spell(inside)} there` : "There"} ${rows.length === 0 ? "was nothing." : `were: ${listing(rows, this.search.path[depth]?.label)}`}`;
  }
}

/** @type {(scope: ParentNode, search: Search) => List | undefined} */
function listIn(scope, search) {
  const container = /** @type {Element} */ (scope);
  if (search.kind === "scm") requireIdle(container, search.css);
  const root = [...container.querySelectorAll(search.css.root)].find((list) => list.checkVisibility());
  if (!root) requireComplete(container, search, 0);
  else if (search.kind !== "scm") startOver(container);
  // A checkbox that scrolled away with the focus would close the quick pick.
  if (search.kind === "quickInput" && root?.querySelector(":focus")) /** @type {HTMLElement} */ (root).focus();
  return root && new List(root, search);
}

defineSearchInPart(
  "row",
  (scope, search) => listIn(scope, search)?.find() ?? [],
  (scope, search) => {
    const list = listIn(scope, search);
    return list ? list.explain(list.leavingInPlace(() => list.walk())) : "No list was shown.";
  },
);

/** @type {(container: import("../../../page/query.js").Step[], search: Search) => string[]} */
exports.labels = (container, search) => {
  const list = listIn(findPart(container), search);
  return list?.leavingInPlace(() => list.labels()) ?? [];
};

/** @type {(container: import("../../../page/query.js").Step[], search: Search) => void} */
exports.requireLoaded = (container, search) => listIn(findPart(container), search)?.requireLoaded();
