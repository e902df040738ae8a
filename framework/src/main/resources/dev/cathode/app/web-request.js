// While a route is set, Chromium asks Electron about each request's headers. Electron 41.0 to 41.3
// drop the question unless the session has a webRequest listener, and that fails requests at random.
const { app } = require("electron");

let routing = false;

/** @type {(() => void)[]} one for each session */
const updates = [];

/** @param {Electron.Session} session */
function keepListening({ webRequest }) {
  const listen = webRequest.onBeforeRedirect.bind(webRequest);
  // An event has one listener: the app's own takes the place of this one until the app removes it.
  let appListens = false;
  const update = () => appListens || listen(routing ? () => {} : null);
  webRequest.onBeforeRedirect = (/** @type {unknown[]} */ ...args) => {
    Reflect.apply(listen, undefined, args);
    appListens = args.at(-1) !== null;
    update();
  };
  updates.push(update);
  update();
}

// Elsewhere it would only do harm: a listener takes requests from the session's Chrome extensions.
if (/^41\.[0-3]\./.test(process.versions.electron)) app.on("session-created", keepListening);

/** @param {boolean} now whether any route is set */
exports.setRouting = (now) => {
  routing = now;
  updates.forEach((update) => update());
};
