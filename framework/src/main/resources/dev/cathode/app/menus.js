// Reads and clicks native menus. A context menu is held here instead of being shown.
const { BaseWindow, BrowserWindow, Menu, app, webContents } = require("electron");
const { NotYet } = require("../internal/script/not-yet.js");
const { putOff } = require("./event-loop.js");
const { wake } = require("../internal/script/wake.js");

/** @type {{menu: Electron.Menu, options: Electron.PopupOptions} | undefined} */
let popup;

function closePopup() {
  const closing = popup;
  popup = undefined;
  closing?.menu.emit("menu-will-close");
  closing?.options.callback?.();
}

/** @this {Electron.Menu} */
Menu.prototype.popup = function (options = {}) {
  closePopup();
  popup = { menu: this, options };
  this.emit("menu-will-show");
  wake();
};
/** @this {Electron.Menu} */
Menu.prototype.closePopup = function () {
  if (popup?.menu === this) closePopup();
};

/** @param {boolean} context */
function menuOf(context) {
  const menu = context ? popup?.menu : Menu.getApplicationMenu();
  if (!menu) throw new NotYet(context ? "no context menu was open" : "the app had no application menu");
  return menu;
}

/**
 * An ampersand marks the access key.
 *
 * @param {Electron.MenuItem} item
 */
const labelOf = (item) => item.label.replace(/&(.)/g, "$1");

/** @param {Electron.Menu | undefined} menu */
const itemsOf = (menu) => menu?.items.filter((item) => item.visible && item.type !== "separator") ?? [];

/**
 * @param {Electron.Menu | undefined} menu
 * @returns {object[]}
 */
function describeMenu(menu) {
  return itemsOf(menu).map((item) => ({
    label: labelOf(item),
    id: item.id ?? "",
    accelerator: item.accelerator ?? "",
    enabled: item.enabled,
    checked: item.checked,
    items: describeMenu(item.submenu),
  }));
}

/**
 * @param {Electron.Menu | undefined} menu
 * @param {string[]} path labels or ids
 * @returns {Electron.MenuItem}
 */
function itemAt(menu, [name, ...rest]) {
  /** @param {string} text */
  const dotted = (text) => text.replace("…", "...");
  const items = itemsOf(menu);
  const matches = items.filter((item) => dotted(labelOf(item)) === dotted(name) || item.id === name);
  if (matches.length > 1) throw new Error(`The menu has ${matches.length} items "${name}". Name one by its id.`);
  const [item] = matches;
  if (!item) throw new NotYet(`there was no item "${name}", only ${JSON.stringify(items.map(labelOf))}`);
  if (!item.enabled) throw new NotYet(`"${name}" was disabled`);
  if (rest.length > 0) return itemAt(item.submenu, rest);
  if (item.submenu) throw new Error(`"${name}" is a submenu. Name one of ${JSON.stringify(itemsOf(item.submenu).map(labelOf))} after it.`);
  return item;
}

const EDITING = /** @type {const} */ (["undo", "redo", "cut", "copy", "paste", "pasteAndMatchStyle", "delete", "selectAll"]);
const SCRIPTED_ON_MAC = /^(reload|forcereload|resetzoom|zoomin|zoomout|toggledevtools|togglespellchecker)$/;

/**
 * On macOS the system carries out most roles, and the item's own click does nothing.
 *
 * @param {Electron.MenuItem} item
 * @param {Electron.BaseWindow | undefined} window
 * @returns {() => void}
 */
function actionOf(item, window) {
  const contents = window instanceof BrowserWindow ? window.webContents : (webContents.getFocusedWebContents() ?? undefined);
  const role = item.role?.toLowerCase();
  const editing = EDITING.find((method) => method.toLowerCase() === role);
  if (editing && contents) return () => contents[editing]();
  if (role === "quit") return () => app.quit();
  if (role === "close") return () => window?.close();
  if (role && process.platform === "darwin" && !SCRIPTED_ON_MAC.test(role)) {
    throw new Error(`macOS itself carries out the role "${role}", so "${labelOf(item)}" cannot be clicked.`);
  }
  return () => item.click({ triggeredByAccelerator: false }, window, contents);
}

/**
 * @param {boolean} context
 * @param {string[]} path
 */
function clickMenuItem(context, path) {
  const item = itemAt(menuOf(context), path);
  // With no window manager no window has the focus, so the newest one that shows stands in.
  const shown = BaseWindow.getAllWindows().filter((window) => window.isVisible());
  const window = (context && popup?.options.window) || (BaseWindow.getFocusedWindow() ?? shown.sort((a, b) => b.id - a.id)[0]);
  const action = actionOf(item, window);
  putOff(() => {
    if (context) closePopup();
    action();
  });
}

module.exports = {
  /** @param {boolean} context */
  menuItems: (context) => describeMenu(menuOf(context)),
  clickMenuItem,
  closePopup,
};
