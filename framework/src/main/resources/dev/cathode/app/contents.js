// What only the main process knows of the app's pages.
const { BrowserWindow, app, webContents } = require("electron");
const path = require("node:path");
const fs = require("node:fs");
const { wake } = require("../internal/script/wake.js");

/** @param {string} targetId */
function isEmbedded(targetId) {
  const contents = webContents.fromDevToolsTargetId(targetId);
  return !BrowserWindow.getAllWindows().some((window) => window.webContents === contents);
}

/** @type {{url: string, name: string, path: string, state: string}[]} */
const downloads = [];

/**
 * Saves downloads in a folder, where Electron would ask the user in a native dialog.
 *
 * @param {string} folder
 */
function saveDownloadsIn(folder) {
  /** @type {(event: Electron.Event, item: Electron.DownloadItem) => void} */
  const save = (_, item) => {
    const download = { url: item.getURL(), name: item.getFilename(), path: "", state: "progressing" };
    const own = path.join(folder, String(downloads.push(download)));
    fs.mkdirSync(own, { recursive: true });
    // This listener comes first, so a path that the app's own sets wins.
    item.setSavePath(path.join(own, path.basename(download.name)));
    item.once("done", (__, state) => {
      Object.assign(download, { state, path: item.getSavePath() });
      wake();
    });
  };
  app.on("session-created", (session) => session.prependListener("will-download", save));
}

module.exports = {
  /** @param {string[]} targetIds */
  embeddedAmong: (targetIds) => targetIds.filter(isEmbedded),
  saveDownloadsIn,
  downloads: () => downloads,
};
