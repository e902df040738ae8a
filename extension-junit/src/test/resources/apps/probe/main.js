"use strict";

const { app, BrowserWindow } = require("electron");

app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 640, height: 480, useContentSize: true, webPreferences: { spellcheck: false } });
  window.loadFile("index.html", {
    query: { value: process.env.PROBE_VALUE ?? "", arg: app.commandLine.getSwitchValue("probe") },
  });
});
