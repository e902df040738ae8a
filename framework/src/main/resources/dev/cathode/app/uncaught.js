// Reports what the main process fails to catch. The app's own handling stays as it is.
const { wake } = require("../internal/script/wake.js");

/** @param {any} error */
function report(error) {
  wake(`uncaught:${error?.stack ?? error}`);
}

process.on("uncaughtExceptionMonitor", report);

// A listener would count as handling the rejection, so the event is only overheard.
const emit = /** @type {(...args: any[]) => any} */ (process.emit);
process.emit = function (/** @type {any[]} */ ...args) {
  if (args[0] === "unhandledRejection") report(args[1]);
  return emit.apply(this, args);
};
