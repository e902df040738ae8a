// The run's page: filter, search, theme, and the choice of the test that the frame shows.
"use strict";

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const list = one("#tests");
const search = /** @type {HTMLInputElement} */ (one("#search"));
const detail = /** @type {HTMLIFrameElement} */ (one("iframe"));
const rows = [...list.querySelectorAll("li")].map((item) => ({
  item,
  link: /** @type {HTMLAnchorElement} */ (item.querySelector("a")),
  text: (item.textContent ?? "").toLowerCase(),
}));

/** @param {HTMLAnchorElement} link */
function show(link) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  link.setAttribute("aria-current", "true");
  detail.contentWindow?.location.replace(link.href);
}

/** @param {HTMLAnchorElement} link */
const anchorOf = (link) => "#" + link.getAttribute("href")?.replace("/report.html", "");

/** The address names the test, so that it can be passed on. @param {HTMLAnchorElement} link */
function choose(link) {
  show(link);
  history.replaceState(null, "", anchorOf(link));
}

function filter() {
  const status = /** @type {HTMLInputElement} */ (one("[name=status]:checked")).value;
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { item, text } of rows) {
    item.hidden = (status !== "" && item.className !== status) || !words.every((word) => text.includes(word));
  }
  one("#none").textContent = rows.every(({ item }) => item.hidden) ? "No test matches." : "";
}

/** @param {KeyboardEvent} event */
function move(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const focus = document.activeElement;
  if (event.key === "/" && focus !== search) {
    event.preventDefault();
    search.focus();
  } else if (by && (focus === search || focus === document.body || list.contains(focus))) {
    event.preventDefault();
    const shown = rows.filter(({ item }) => !item.hidden);
    const from = list.contains(focus) ? focus : list.querySelector("[aria-current]");
    const next = shown[focus === search ? 0 : shown.findIndex(({ item }) => item.contains(from)) + by];
    if (next) {
      next.link.focus();
      choose(next.link);
    }
  }
}

/** The frame takes its colour scheme from the page. @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
  one("#theme").ariaPressed = String(dark);
}

list.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    choose(link);
  }
});
one("nav").addEventListener("input", filter);
document.addEventListener("keydown", move);
one("#theme").addEventListener("click", () => setTheme(one("#theme").ariaPressed !== "true"));

const system = matchMedia("(prefers-color-scheme: dark)");
system.addEventListener("change", () => setTheme(system.matches));
setTheme(system.matches);

const first = [...list.querySelectorAll("a")].find((link) => anchorOf(link) === location.hash) ?? rows[0]?.link;
if (first) {
  show(first);
  first.scrollIntoView({ block: "nearest" });
}
