// Records IPC in both directions, without changing what the app's own handlers see.
const { app, ipcMain, webContents } = require("electron");
const { record } = require("./calls.js");
const { putOff } = require("./event-loop.js");

let observesSending = false;

/**
 * Both webContents.send and event.reply end in a frame's send.
 *
 * @param {Electron.WebFrameMain} prototype
 */
function observeSending(prototype) {
  if (observesSending) return;
  observesSending = true;
  const { send } = prototype;
  prototype.send = function (channel, ...args) {
    record("ipc", `TO_RENDERER ${channel}`, args);
    send.call(this, channel, ...args);
  };
}

/** @param {Electron.WebContents} contents */
function observe(contents) {
  /** @type {(event: unknown, channel: string, ...args: unknown[]) => void} */
  const sent = (_, channel, ...args) => record("ipc", `FROM_RENDERER ${channel}`, args);
  contents.on("ipc-message", sent);
  contents.on("ipc-message-sync", sent);
  observeSending(Object.getPrototypeOf(contents.mainFrame));
  // An invoke raises no public event, but Electron asks the contents' own handlers first.
  const handlers = /** @type {any} */ (contents.ipc)._invokeHandlers;
  const { has, get } = Map.prototype;
  /** @param {string} channel */
  const handlerOf = (channel) => get.call(handlers, channel) ?? /** @type {any} */ (ipcMain)._invokeHandlers.get(channel);
  handlers.has = (/** @type {string} */ channel) => has.call(handlers, channel) || Boolean(handlerOf(channel));
  handlers.get = (/** @type {string} */ channel) => {
    const handler = handlerOf(channel);
    return (
      handler &&
      ((/** @type {unknown} */ event, /** @type {unknown[]} */ ...args) => {
        record("ipc", `INVOKED ${channel}`, args);
        return handler(event, ...args);
      })
    );
  };
}

app.on("web-contents-created", (_, contents) => observe(contents));

/** @param {string} targetId */
function contentsOf(targetId) {
  const contents = webContents.fromDevToolsTargetId(targetId);
  if (!contents) throw new Error("That window has closed.");
  return contents;
}

module.exports = {
  /** @type {(targetId: string, channel: string, args: unknown[]) => void} */
  sendToRenderer: (targetId, channel, args) => contentsOf(targetId).send(channel, ...args),
  /** @type {(targetId: string, channel: string, args: unknown[]) => void} */
  sendToMain(targetId, channel, args) {
    const sender = contentsOf(targetId);
    const senderFrame = sender.mainFrame;
    // In the order in which Electron asks them.
    const listening = [senderFrame.ipc, sender.ipc, ipcMain].filter((ipc) => ipc.listenerCount(channel) > 0);
    if (listening.length === 0) throw new Error(`Nothing listens on "${channel}" in the main process.`);
    const { processId, routingId: frameId } = senderFrame;
    const event = { type: "frame", sender, senderFrame, processId, frameId, ports: [], reply: sender.send.bind(sender) };
    putOff(() => listening.forEach((ipc) => ipc.emit(channel, event, ...args)));
  },
};
