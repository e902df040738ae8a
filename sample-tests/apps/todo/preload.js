"use strict";

const { contextBridge, ipcRenderer } = require("electron");

contextBridge.exposeInMainWorld("todo", {
  add: (text) => ipcRenderer.invoke("items:add", text),
  toggle: (id) => ipcRenderer.invoke("items:toggle", id),
  showMenu: (id) => ipcRenderer.invoke("items:menu", id),
  showStatistics: () => ipcRenderer.invoke("statistics:show"),
  onStatus: (listener) => ipcRenderer.on("status", (_event, text) => listener(text)),
  watch: (listener) => {
    ipcRenderer.on("items:changed", (_event, items) => listener(items));
    ipcRenderer.invoke("items:list").then(listener);
  },
});
