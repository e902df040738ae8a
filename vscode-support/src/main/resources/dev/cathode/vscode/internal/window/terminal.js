// Runs in the page's own world, where VS Code hangs each xterm.js terminal on its element.

/** @param {string} css */
function terminalAt(css) {
  const shown = [...document.querySelectorAll(css)].filter((element) => element.checkVisibility());
  return /** @type {any} */ (shown.find((element) => element.matches(":focus-within")) ?? shown[0])?.xterm;
}

/**
 * All of the scrollback. The screen may be a canvas, and the DOM holds only the rows in view.
 * @param {string} css
 */
exports.text = (css) => {
  const buffer = terminalAt(css)?.buffer.active;
  if (!buffer) return null;
  let text = "";
  for (let row = 0; row < buffer.length; row++) {
    const goesOn = buffer.getLine(row + 1)?.isWrapped;
    text += buffer.getLine(row).translateToString(!goesOn) + (goesOn ? "" : "\n");
  }
  return text.trimEnd();
};

/**
 * Whether each new line pushes the oldest one out.
 * @param {string} css
 */
exports.isFull = (css) => {
  const terminal = terminalAt(css);
  return Boolean(terminal) && terminal.buffer.active.baseY >= terminal.options.scrollback;
};
