// What Java calls in Electron's main process.
const evaluator = require("../internal/script/evaluator.js");

module.exports = {
  /**
   * Runs before the app's first line.
   *
   * @param {string} downloadFolder
   */
  hook(downloadFolder) {
    require("./uncaught.js");
    Object.assign(
      module.exports,
      require("./calls.js"),
      require("./contents.js"),
      require("./event-loop.js"),
      require("./ipc.js"),
      require("./menus.js"),
      require("./native-dialogs.js"),
      require("./web-request.js"),
      { electron: require("electron") },
    );
    require("./contents.js").saveDownloadsIn(downloadFolder);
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
