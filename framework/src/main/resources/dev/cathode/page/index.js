// The functions that Java calls in the isolated world.
const { watchChanges } = require("../internal/script/changes.js");
const { wake } = require("../internal/script/wake.js");
const { aim, locate, locateVisible } = require("./pointer.js");
const { findOne } = require("./query.js");
const { snapshotOf } = require("./snapshot.js");

module.exports = {
  ...require("./editing.js"),
  ...require("./frames.js"),
  ...require("./loading.js"),
  ...require("./properties.js"),
  ...require("./similar.js"),
  ...require("./suggest.js"),
  aim,
  locate,
  locateVisible,
  /** @type {(steps: import("./query.js").Step[], numbering: import("./refs.js").Numbering | null) => unknown} */
  snapshot: (steps, numbering) => snapshotOf(steps.length > 0 ? findOne(steps) : undefined, numbering),
  title() {
    watchChanges();
    return document.title;
  },
  url: () => location.href,
  reload: () => location.reload(),
  /** @param {string} url */
  openWindow: (url) => void open(url),
  viewport: () => [innerWidth, innerHeight],
  /** @type {(width: number, height: number, zoom: number) => void} */
  resize(width, height, zoom) {
    addEventListener("resize", wake, { once: true });
    resizeTo(Math.round(outerWidth + (width - innerWidth) * zoom), Math.round(outerHeight + (height - innerHeight) * zoom));
  },
};
