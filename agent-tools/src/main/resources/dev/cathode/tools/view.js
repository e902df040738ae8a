// What a window's own document shows, and its scrolling.
const { NotYet } = require("../internal/script/not-yet.js");
const { wake } = require("../internal/script/wake.js");

let drawn = true;

const scroller = () => document.scrollingElement ?? document.documentElement;

module.exports = {
  info: () => ({
    url: location.href,
    title: document.title,
    viewport: { width: innerWidth, height: innerHeight },
    scroll: { x: Math.round(scrollX), y: Math.round(scrollY) },
    size: { width: scroller().scrollWidth, height: scroller().scrollHeight },
  }),
  /** @type {(left: number, top: number) => boolean} */
  scrollDocument(left, top) {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller();
    const clipped = [document.documentElement, document.body].some((part) => part && getComputedStyle(part).overflow === "hidden");
    if (clipped || (left ? scrollWidth <= clientWidth : scrollHeight <= clientHeight)) return false;
    scrollBy({ left, top, behavior: "instant" });
    return true;
  },
  watchDrawing() {
    drawn = false;
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        drawn = true;
        wake();
      }),
    );
  },
  requireDrawn() {
    if (!drawn) throw new NotYet("it had not been drawn");
    return true;
  },
};
