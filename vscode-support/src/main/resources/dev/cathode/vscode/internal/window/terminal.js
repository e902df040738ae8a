// Runs in the page's own world, where VS Code hangs each xterm.js terminal on its element.

/**
 * All of the scrollback. The screen may be a canvas, and the DOM holds only the rows in view.
 * @param {string} css
 */
exports.text = (css) => {
  const shown = [...document.querySelectorAll(css)].filter((element) => element.checkVisibility());
  const buffer = /** @type {any} */ (shown.find((element) => element.matches(":focus-within")) ?? shown[0])?.xterm?.buffer.active;
  if (!buffer) return null;
  let text = "";
  for (let row = 0; row < buffer.length; row++) {
    const goesOn = buffer.getLine(row + 1)?.isWrapped;
    text += buffer.getLine(row).translateToString(!goesOn) + (goesOn ? "" : "\n");
  }
  return text.trimEnd();
};
