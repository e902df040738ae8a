// Finds a notification by a part of its message, for Notification.java.
const { watchChanges } = require("../../../internal/script/changes.js");
const { NotYet } = require("../../../internal/script/not-yet.js");
const { markRecycled } = require("../../../page/guard.js");
const { defineSearch } = require("../../../page/query.js");
const { normalize } = require("../../../page/text.js");
const { listing } = require("./listing.js");
const { hasLasted, startOver } = require("./patience.js");
const { Scroller, topOf } = require("./scrolling.js");

/**
 * @typedef {Record<string, string>} Css
 * @typedef {{css: Css, list: Css, part: string}} Search
 */

/** How long a toast may take to come up before the center is asked. */
const PATIENCE_MS = 1000;


/** @type {(item: Element, css: Css) => string} */
const messageOf = (item, css) => normalize(item.querySelector(css.message)?.textContent ?? "");

/** @param {Search} search */
const shown = ({ css, part }) => [...document.querySelectorAll(css.root)].filter((item) => messageOf(item, css).includes(normalize(part)));

/** @param {Search} search */
function scrollCenterTo({ css, list, part }) {
  const root = document.querySelector(css.center)?.querySelector(list.root);
  if (!root) return;
  const scroller = new Scroller(root, list);
  for (const row of scroller.rowsFrom(0, 0)) {
    if (messageOf(row, css).includes(normalize(part))) return scroller.scrollTo(topOf(row));
  }
}

/**
 * The center takes the focus, which would cancel a quick pick, so it stays shut while one is open.
 * @param {Css} css
 */
function openCenterIfUnread(css) {
  const bell = document.querySelector(css.unread);
  if (!bell || document.querySelector(css.center) || document.activeElement?.closest(css.busy)) return false;
  bell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return true;
}

/** @type {(scope: unknown, search: Search) => Element[]} */
function find(_, search) {
  scrollCenterTo(search);
  const found = shown(search);
  if (found.length > 0) startOver(document);
  else if (hasLasted(document, search.part, PATIENCE_MS)) openCenterIfUnread(search.css);
  for (const item of found) markRecycled(item, () => messageOf(item, search.css));
  return found;
}

defineSearch("notification", find, (_, search) => {
  const messages = shown({ ...search, part: "" }).map((item) => `"${messageOf(item, search.css)}"`);
  return messages.length === 0 ? "There were no notifications." : `There were: ${listing(messages, search.part)}`;
});

/**
 * Toasts come late, three at a time, and time out. Only the center has all that the bell tells of.
 * @param {Css} css
 */
exports.showAll = (css) => {
  watchChanges();
  const unseen = document.querySelector(css.unread) && !document.querySelector(`${css.root}, ${css.center}`);
  if (openCenterIfUnread(css) || unseen) throw new NotYet("the bell told of notifications that were not shown");
};
