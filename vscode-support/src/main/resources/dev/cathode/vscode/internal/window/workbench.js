// Reads the workbench's own DOM. Each function is given the selectors of its part.
const { NotYet } = require("../../../internal/script/not-yet.js");

/** @typedef {Record<string, string>} Css */

/** @type {(css: string, within?: ParentNode | null) => string} */
const textOf = (css, within) => [...(within?.querySelectorAll(css) ?? [])].map((part) => part.textContent).join("").trim();

/** @param {Css} css */
exports.requireStarted = (css) => {
  if (performance.getEntriesByName("code/didStartWorkbench").length === 0) throw new NotYet("it was still loading");
  if (!document.querySelector(css.root)) throw new NotYet(`nothing matched the selector workbench.root, ${css.root}`);
};

/** The version, from where the desktop and code-server each tell it; code-server 4.x is 1.x. */
exports.version = () => {
  const web = document.querySelector("#vscode-workbench-web-configuration")?.getAttribute("data-settings");
  const server = JSON.parse(web ?? "{}").productConfiguration?.codeServerVersion;
  const version = server?.replace(/^4/, "1") ?? /\/(1\.\d+\.\d+)\S* Chrome/.exec(navigator.userAgent)?.[1];
  return version ?? (web || location.protocol === "vscode-file:" ? "" : null);
};

exports.blur = () => {
  window.focus();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
};

/**
 * Makes sure that an open dialog or menu gets the next key, and gives its text.
 * @param {Css} css
 */
exports.focusDialog = (css) => {
  const roots = [document, ...[...document.querySelectorAll(css.menuHost)].flatMap((host) => host.shadowRoot ?? [])];
  const open = roots.map((root) => root.querySelector(`${css.dialog}, ${css.menu}`)).find((found) => found?.checkVisibility());
  if (!(open instanceof HTMLElement)) return null;
  if (!open.matches(":focus-within")) (open.querySelector(/** @type {"a"} */ ("[tabindex]")) ?? open).focus();
  return open.innerText;
};

/**
 * A webview lies over its editor or view instead of inside it.
 * @param {Css} css
 */
exports.shownWebviews = (css) => {
  const groups = [...document.querySelectorAll(css.group)];
  return [...document.querySelectorAll(css.frame)].flatMap((frame) => {
    const address = new URLSearchParams(frame.getAttribute("src")?.split("?")[1]);
    const box = frame.getBoundingClientRect();
    if (!address.has("id") || box.width === 0 || !frame.checkVisibility({ visibilityProperty: true })) return [];
    // The address tells a view from a panel only until the view is first hidden.
    const group = document.querySelector(`[aria-flowto="${frame.closest("div[id]")?.id}"]`)?.closest(css.group);
    const under = group ? [] : document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const pane = under.find((element) => element.matches(css.pane));
    if (!group && !pane) return [];
    return {
      name: frame.getAttribute("name"),
      extension: address.get("extensionId"),
      group: group ? groups.indexOf(group) : -1,
      title: group ? textOf(css.tabTitle, group) : textOf(css.paneTitle, pane),
      iconClass: [...(pane?.querySelector(css.paneIcon)?.classList ?? [])].find((name) => name.startsWith("view-")) ?? "",
      focused: document.activeElement === frame,
    };
  });
};
