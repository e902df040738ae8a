// What a locator can read of an element.
const { describe } = require("./describe.js");
const { focused, lineage } = require("./dom.js");
const { findAll, findAtMostOne, findOne } = require("./query.js");
const { checkedState, controlOf, isEnabled, isReadOnly, isVisible, takesText } = require("./state.js");
const { normalize, textOf } = require("./text.js");

/** @param {Element} element */
function fieldOf(element) {
  const control = controlOf(element);
  if (control.matches("input, textarea, select")) return /** @type {HTMLInputElement} */ (control);
  throw new Error(`${describe(element)} has no value: it is not an input, textarea or select.`);
}

/** @type {Record<string, (element: Element, argument: string) => unknown>} */
const PROPERTIES = {
  textContent: (element) => element.textContent,
  innerText: (element) => (element instanceof HTMLElement ? element.innerText : element.textContent),
  innerHTML: (element) => element.innerHTML,
  text(element) {
    // What is typed never becomes text, so a negated assertion could not fail.
    if (element.matches("input, textarea") && takesText(element)) {
      throw new Error(`${describe(element)} has a value, not a text. Use hasValue or doesNotHaveValue.`);
    }
    return normalize(textOf(element));
  },
  value: (element) => fieldOf(element).value,
  field: (element) => ({ value: fieldOf(element).value, password: fieldOf(element).type === "password" }),
  attribute: (element, name) => element.getAttribute(name),
  css(element, name) {
    if (!CSS.supports(name, "inherit")) throw new Error(`"${name}" is not a CSS property. Write it as in a style sheet, like background-color.`);
    return getComputedStyle(element).getPropertyValue(name);
  },
  enabled: isEnabled,
  editable: (element) => takesText(controlOf(element)) && isEnabled(element) && !isReadOnly(controlOf(element)),
  checked(element) {
    const state = checkedState(element);
    if (state === null) throw new Error(`${describe(element)} is not a checkbox, radio button or switch.`);
    return state;
  },
  focused(element) {
    const active = focused();
    return active === element || Boolean(active && element.shadowRoot && lineage(active).includes(element) && !element.contains(active));
  },
};

/** @typedef {import("./query.js").Step[]} Steps */

module.exports = {
  /** @type {(steps: Steps, property: string, argument: string) => unknown} */
  read: (steps, property, argument) => PROPERTIES[property](findOne(steps), argument),
  /** @type {(steps: Steps, property: string, argument: string) => unknown[]} */
  readAll: (steps, property, argument) => findAll(steps).map((element) => PROPERTIES[property](element, argument)),
  /** @type {(steps: Steps) => number} */
  count: (steps) => findAll(steps).length,
  /** @type {(steps: Steps) => string} */
  visibility(steps) {
    const element = findAtMostOne(steps);
    return !element ? "missing" : isVisible(element) ? "visible" : "hidden";
  },
};
