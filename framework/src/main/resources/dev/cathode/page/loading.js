const { NotYet } = require("../internal/script/not-yet.js");
const { wake } = require("../internal/script/wake.js");

/** Until DOMContentLoaded, elements may lack their handlers, and "not there" means nothing. */
let scriptsPending = document.readyState === "loading";

function scriptsRan() {
  scriptsPending = false;
  wake();
}

addEventListener("DOMContentLoaded", scriptsRan);

/** A frame holds an empty document until its real one arrives. */
function isPlaceholder() {
  const host = location.href === "about:blank" ? frameElement : null;
  if (!host) return false;
  return host.hasAttribute("srcdoc") || !/^(about:|javascript:|$)/.test(host.getAttribute("src") ?? "");
}

function requireLoaded() {
  if (location.protocol === "chrome-error:") {
    throw new NotYet(`${performance.getEntriesByType("navigation")[0]?.name ?? "its document"} had failed to load`);
  }
  const state = document.readyState;
  if (state === "loading" || (state === "interactive" && scriptsPending) || isPlaceholder()) {
    // document.open() drops listeners.
    addEventListener("DOMContentLoaded", scriptsRan);
    throw new NotYet("its document was still loading");
  }
}

module.exports = { requireLoaded };
