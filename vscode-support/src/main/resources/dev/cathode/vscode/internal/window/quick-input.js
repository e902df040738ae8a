// The state of the one widget behind the palette, Quick Open, quick picks and input boxes.
const { watchChanges } = require("../../../internal/script/changes.js");

/** @param {Record<string, string>} css */
exports.state = (css) => {
  watchChanges();
  const widget = document.querySelector(css.root);
  const field = widget?.querySelector(css.field);
  if (!widget?.checkVisibility() || !(field instanceof HTMLInputElement)) return null;
  return {
    value: field.value,
    step: [widget.querySelector(css.title)?.textContent, field.placeholder, field.type].join("\n"),
    hasList: widget.querySelector(css.list)?.checkVisibility() ?? false,
    message: widget.querySelector(css.message)?.textContent ?? "",
  };
};

/** A webview that is loading drops keys. Other focus stays, since commands depend on it. */
exports.leaveWebview = () => {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLIFrameElement)) return;
  focused.blur();
  window.focus();
};
