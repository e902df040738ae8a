// While a route is set, Chromium asks Electron about each request's headers. Electron 41 drops the
// question unless the session has a webRequest listener, and that fails requests at random.
const { app } = require("electron");

app.on("session-created", ({ webRequest }) => {
  const listen = webRequest.onBeforeRedirect.bind(webRequest);
  const idle = () => listen(() => {});
  idle();
  // An event has one listener: the app's own takes the place of this one until the app removes it.
  webRequest.onBeforeRedirect = (/** @type {unknown[]} */ ...args) => {
    Reflect.apply(listen, undefined, args);
    if (args.at(-1) === null) idle();
  };
});
