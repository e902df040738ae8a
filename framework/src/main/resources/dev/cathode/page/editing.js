// Prepares fields for the keyboard, and sets those that a user would set through a native picker.
const { NotYet } = require("../internal/script/not-yet.js");
const { portrait, requireEnabled, requireVisible } = require("./actionable.js");
const { describe } = require("./describe.js");
const { focused, lineage } = require("./dom.js");
const { arm } = require("./guard.js");
const { findOne } = require("./query.js");
const { controlOf, isReadOnly, takesText } = require("./state.js");
const { normalize } = require("./text.js");

/** @typedef {import("./query.js").Step[]} Steps */

const PICKED = new Map([
  ["date", "2030-01-31"],
  ["time", "13:30"],
  ["datetime-local", "2030-01-31T13:30"],
  ["month", "2030-01"],
  ["week", "2030-W05"],
  ["color", "#ff8800"],
  ["range", "a number within its range and step"],
]);

/** @param {Element} element */
function announceChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * @param {Element} element
 * @returns {Element} what keys then go to
 */
function takeFocus(element) {
  const line = lineage(element);
  const editable = (/** @type {Element} */ at) => at instanceof HTMLElement && at.isContentEditable;
  const holder = /** @type {HTMLElement} */ (editable(element) ? line.findLast(editable) : element);
  const holdsFocus = () => lineage(focused() ?? document.documentElement).includes(holder);
  if (!holdsFocus() || !document.hasFocus()) holder.focus();
  if (!holdsFocus()) throw new NotYet(`it did not take the focus: ${describe(element)}`);
  return holder;
}

/**
 * Focuses the element for key presses.
 *
 * @param {Steps} steps
 * @param {boolean} guard
 */
function focus(steps, guard) {
  const element = controlOf(findOne(steps));
  requireEnabled(element);
  const before = focused();
  const holder = takeFocus(element);
  // A field that was never focused has its caret at the start; a user would type after its text.
  if (before !== focused()) {
    if (element.matches("input, textarea") && /** @type {HTMLInputElement} */ (element).selectionEnd === 0) {
      const field = /** @type {HTMLInputElement} */ (element);
      field.setSelectionRange(field.value.length, field.value.length);
    } else if (holder instanceof HTMLElement && holder.isContentEditable) {
      getSelection()?.collapse(element, element.childNodes.length);
    }
  }
  if (guard) arm("keys", [holder]);
  return portrait(element);
}

/**
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function requireFitting(input, value) {
  const probe = /** @type {HTMLInputElement} */ (input.cloneNode());
  probe.value = value;
  const fits = input.type === "range" ? Number(probe.value) === Number(value) : probe.value !== "" && (input.type !== "color" || probe.value === value.toLowerCase());
  if (value !== "" && !fits) {
    throw new Error(`${describe(input)} does not take ${JSON.stringify(value)}. Write it like ${PICKED.get(input.type) ?? "12.5"}.`);
  }
}

/**
 * Selects the field's content for Java to type over, or sets the value where there is no typing.
 *
 * @param {Steps} steps
 * @param {string} shortValue the value, unless it is too long for any picker or number
 */
function startFill(steps, shortValue) {
  const element = controlOf(findOne(steps));
  if (!takesText(element)) {
    throw new Error(`${describe(element)} cannot be filled: it is not a text input, a textarea or contenteditable.`);
  }
  requireVisible(element);
  requireEnabled(element);
  if (isReadOnly(element)) throw new NotYet(`it was read-only: ${describe(element)}`);
  const input = element instanceof HTMLInputElement ? element : null;
  if (input && (PICKED.has(input.type) || input.type === "number")) requireFitting(input, shortValue);
  const holder = takeFocus(element);
  if (input && PICKED.has(input.type)) {
    input.value = shortValue;
    announceChange(input);
    return { ...portrait(element), done: true };
  }
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.select();
  else getSelection()?.selectAllChildren(element);
  arm("keys", [holder]);
  return portrait(element);
}

/**
 * @param {Steps} steps
 * @param {string[]} wanted values or labels
 */
function selectOptions(steps, wanted) {
  const select = controlOf(findOne(steps));
  if (!(select instanceof HTMLSelectElement)) throw new Error(`${describe(select)} is not a select.`);
  if (wanted.length > 1 && !select.multiple) throw new Error(`${describe(select)} takes only one option.`);
  requireVisible(select);
  requireEnabled(select);
  const options = [...select.options];
  const chosen = wanted.map((text) => {
    const option = options.find((one) => one.value === text) ?? options.find((one) => normalize(one.label) === normalize(text));
    const labels = () => options.slice(0, 20).map((one) => JSON.stringify(one.label)).join(", ");
    if (!option) throw new NotYet(`it had no option ${JSON.stringify(text)}, only ${labels()}`);
    if (option.matches(":disabled")) throw new NotYet(`its option ${JSON.stringify(text)} was disabled`);
    return option;
  });
  takeFocus(select);
  select.selectedIndex = -1;
  for (const option of chosen) option.selected = true;
  announceChange(select);
  return portrait(select);
}

/**
 * @param {Steps} steps
 * @param {number} count how many files it must take
 */
function fileInput(steps, count) {
  const input = controlOf(findOne(steps));
  if (!(input instanceof HTMLInputElement) || input.type !== "file") throw new Error(`${describe(input)} is not a file input.`);
  if (count > 1 && !input.multiple) throw new Error(`${describe(input)} takes only one file.`);
  requireEnabled(input);
  return input;
}

module.exports = {
  focus,
  startFill,
  selectOptions,
  fileInput,
  /** @type {(steps: Steps, count: number) => object} */
  startUpload(steps, count) {
    const input = fileInput(steps, count);
    // The protocol ignores an empty list.
    if (count === 0) {
      input.value = "";
      announceChange(input);
    }
    return portrait(input);
  },
  /** @type {(steps: Steps) => void} */
  blur: (steps) => /** @type {HTMLElement} */ (controlOf(findOne(steps))).blur(),
};
