"use strict";

const { app, BrowserWindow, Menu, dialog, ipcMain } = require("electron");
const fs = require("node:fs/promises");
const path = require("node:path");

let items = [];
let nextId = 1;
let listWindow;
let statisticsWindow;

function openWindow(file, width, height) {
  const window = new BrowserWindow({
    width,
    height,
    useContentSize: true,
    webPreferences: { preload: path.join(__dirname, "preload.js"), spellcheck: false },
  });
  window.loadFile(file);
  return window;
}

function change(next) {
  items = next;
  for (const window of BrowserWindow.getAllWindows()) {
    window.webContents.send("items:changed", items);
  }
}

const toggle = (id) => change(items.map((it) => (it.id === id ? { ...it, done: !it.done } : it)));
const remove = (id) => change(items.filter((item) => item.id !== id));

async function exportItems() {
  const { canceled, filePath } = await dialog.showSaveDialog(listWindow, {
    title: "Export the list",
    defaultPath: "todo.md",
    filters: [{ name: "Markdown", extensions: ["md"] }],
  });
  if (canceled) return;
  await fs.writeFile(filePath, items.map((it) => `- [${it.done ? "x" : " "}] ${it.text}\n`).join(""));
  listWindow.webContents.send("status", `Exported to ${path.basename(filePath)}`);
}

async function clearItems() {
  const { response } = await dialog.showMessageBox(listWindow, {
    type: "warning",
    message: "Delete all items?",
    buttons: ["Cancel", "Delete"],
    cancelId: 0,
  });
  if (response === 1) change([]);
}

function showStatistics() {
  if (statisticsWindow && !statisticsWindow.isDestroyed()) {
    statisticsWindow.focus();
    return;
  }
  statisticsWindow = openWindow("statistics.html", 360, 260);
  statisticsWindow.removeMenu();
}

ipcMain.handle("items:list", () => items);
ipcMain.handle("items:add", (_event, text) => change([...items, { id: nextId++, text, done: false }]));
ipcMain.handle("items:toggle", (_event, id) => toggle(id));
ipcMain.handle("statistics:show", showStatistics);
ipcMain.handle("items:menu", (_event, id) =>
  Menu.buildFromTemplate([
    { label: "Toggle done", click: () => toggle(id) },
    { label: "Delete", click: () => remove(id) },
  ]).popup({ window: listWindow }),
);

app.whenReady().then(() => {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === "darwin" ? [{ role: "appMenu" }] : []),
      {
        label: "File",
        submenu: [
          { id: "export", label: "Export…", accelerator: "CmdOrCtrl+E", click: exportItems },
          { id: "clear", label: "Clear list…", click: clearItems },
          { type: "separator" },
          { role: "quit" },
        ],
      },
      { role: "editMenu" },
      { label: "View", submenu: [{ id: "statistics", label: "Statistics", click: showStatistics }] },
    ]),
  );
  listWindow = openWindow("index.html", 720, 520);
  listWindow.on("closed", () => app.quit());
});
