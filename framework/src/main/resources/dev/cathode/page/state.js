const { lineage } = require("./dom.js");

const UNFILLABLE = new Set("button checkbox file hidden image radio reset submit".split(" "));

/**
 * @param {Element} element
 * @returns {boolean}
 */
function isVisible(element) {
  if (element.checkVisibility({ visibilityProperty: true })) {
    const box = element.getBoundingClientRect();
    return box.width > 0 && box.height > 0;
  }
  return getComputedStyle(element).display === "contents" && contentBoxes(element).length > 0;
}

/** @param {Element} element */
function contentBoxes(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return [...range.getClientRects()].filter((box) => box.width > 0 && box.height > 0);
}

/**
 * The boxes that the element is drawn in: several if it wraps over lines.
 *
 * @param {Element} element
 */
function boxesOf(element) {
  const own = [...element.getClientRects()].filter((box) => box.width > 0 && box.height > 0);
  return own.length > 0 ? own : contentBoxes(element);
}

/**
 * The control that a label stands for, or else the element.
 *
 * @param {Element} element
 */
function controlOf(element) {
  if (element.matches("input, textarea, select, button, a, [role], [contenteditable]")) return element;
  return element.closest("label")?.control ?? element;
}

/** @param {Element} element */
function isEnabled(element) {
  const line = lineage(controlOf(element));
  if (line.some((at) => at.matches(":disabled:not(fieldset)")) || element.matches(":disabled")) return false;
  return line.find((at) => at.hasAttribute("aria-disabled"))?.getAttribute("aria-disabled") !== "true";
}

/**
 * @param {Element} element
 * @returns {element is HTMLElement}
 */
function takesText(element) {
  if (element instanceof HTMLInputElement) return !UNFILLABLE.has(element.type);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}

/** @param {Element} element */
function isReadOnly(element) {
  return element.matches("input[readonly], textarea[readonly], [aria-readonly=true]");
}

/**
 * Null for an element that cannot be checked.
 *
 * @param {Element} element
 */
function checkedState(element) {
  const control = controlOf(element);
  if (control instanceof HTMLInputElement && /^(checkbox|radio)$/.test(control.type)) return control.checked;
  const checkable = /^(checkbox|radio|switch)$/.test(control.getAttribute("role") ?? "");
  return checkable || control.hasAttribute("aria-checked") ? control.getAttribute("aria-checked") === "true" : null;
}

module.exports = { isVisible, boxesOf, controlOf, isEnabled, takesText, isReadOnly, checkedState };
