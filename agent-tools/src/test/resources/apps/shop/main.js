// One window with a page that has something for every tool.
const { app, BrowserWindow } = require("electron");

app.whenReady().then(() => {
  const webPreferences = { spellcheck: false };
  new BrowserWindow({ width: 800, height: 600, useContentSize: true, webPreferences }).loadFile("index.html");
});
