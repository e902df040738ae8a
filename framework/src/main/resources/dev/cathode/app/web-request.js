// While a route is set, Chromium asks Electron about each request's headers. Electron 41 drops the
// question unless the session has a webRequest listener, and that fails requests at random.
const { app } = require("electron");

let routing = false;

/** @type {(() => void)[]} one for each session */
const updates = [];

app.on("session-created", ({ webRequest }) => {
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
});

/** @param {boolean} now whether any route is set */
exports.setRouting = (now) => {
  routing = now;
  updates.forEach((update) => update());
};
