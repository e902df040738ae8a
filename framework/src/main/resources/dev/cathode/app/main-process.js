// What Java calls in Electron's main process.
const evaluator = require("../internal/script/evaluator.js");
const { NotYet } = require("../internal/script/not-yet.js");
const { wake } = require("../internal/script/wake.js");

/** @type {{error?: unknown} | undefined} */
let outcome;

/** @param {string} downloadFolder */
function putHooksInPlace(downloadFolder) {
  const electron = require("electron");
  require("./uncaught.js");
  Object.assign(
    module.exports,
    require("./calls.js"),
    require("./contents.js"),
    require("./event-loop.js"),
    require("./ipc.js"),
    require("./menus.js"),
    require("./native-dialogs.js"),
    { electron },
  );
  require("./contents.js").saveDownloadsIn(downloadFolder);
}

module.exports = {
  /**
   * The inspector may have interrupted Node's or Electron's own start, so the hooks wait for the
   * code that is running to end. Java calls this until it succeeds.
   *
   * @param {string} downloadFolder
   */
  hook(downloadFolder) {
    if (outcome?.error) throw outcome.error;
    if (outcome) return;
    const attempt = () => {
      if (outcome) return;
      outcome = {};
      try {
        putHooksInPlace(downloadFolder);
      } catch (error) {
        outcome = { error };
      }
      wake();
    };
    process.nextTick(attempt);
    setImmediate(attempt);
    throw new NotYet("its event loop had not turned");
  },
  /** Resolves modules as the app's own code does. */
  get require() {
    return require("node:module").createRequire(`${require("electron").app.getAppPath()}/`);
  },
  collect: evaluator.collect,
  /** @type {(source: () => unknown, args: string, watch: boolean) => string} */
  run(source, args, watch) {
    // Nothing else would run the microtasks that the script leaves, while the app is idle.
    setImmediate(() => {});
    return evaluator.run(source, args, watch, [require("electron")]);
  },
};
