const { NotYet } = require("../internal/script/not-yet.js");
const { describe } = require("./describe.js");
const { isEnabled, isVisible } = require("./state.js");

/** @param {Element} element */
function requireVisible(element) {
  if (!isVisible(element)) throw new NotYet(`it was hidden: ${describe(element)}`);
}

/** @param {Element} element */
function requireEnabled(element) {
  if (!isEnabled(element)) throw new NotYet(`it was disabled: ${describe(element)}`);
}

/**
 * What the timeline shows of an element. The box is in fractions of the viewport.
 *
 * @param {Element} element
 */
function portrait(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const box = [left / innerWidth, top / innerHeight, right / innerWidth, bottom / innerHeight];
  return { markup: describe(element), box, password: element.matches("input[type=password]") };
}

module.exports = { requireVisible, requireEnabled, portrait };
