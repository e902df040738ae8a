// One window, which the tests fill with their own pages.
const { app, BrowserWindow } = require("electron");
const path = require("node:path");

globalThis.openWindow = (url, options = {}) => {
  const webPreferences = { webviewTag: true, spellcheck: false, preload: path.join(__dirname, "preload.js") };
  const window = new BrowserWindow({ width: 800, height: 600, useContentSize: true, webPreferences, ...options });
  window.loadURL(url);
  return window.id;
};

app.on("window-all-closed", () => {});
app.whenReady().then(() => globalThis.openWindow("data:text/html,<title>Stage</title><p>Ready"));
