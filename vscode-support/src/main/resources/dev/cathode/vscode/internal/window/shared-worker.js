// In code-server all webviews share an origin, and so one service worker. VS Code 1.99 puts the webview's
// id into the worker's address, so that each new webview replaces the worker under those that are loading.
if (location.pathname.endsWith("/webview/browser/pre/index.html")) {
  const encode = encodeURI;
  window.encodeURI = (address) => encode(address.replace(/^(service-worker\.js.*)&id=[^&]*/, "$1"));
}
