// Finds the point at which the mouse reaches an element.
const { wakeOnNextFrame } = require("../internal/script/changes.js");
const { NotYet } = require("../internal/script/not-yet.js");
const { portrait, requireEnabled, requireVisible } = require("./actionable.js");
const { describe } = require("./describe.js");
const { elementAt, lineage, showsDocument } = require("./dom.js");
const { arm } = require("./guard.js");
const { requireAtRest } = require("./motion.js");
const { findAll, findOne } = require("./query.js");
const { boxesOf, isVisible } = require("./state.js");

/** @type {ScrollLogicalPosition[]} tried in turn, since a sticky bar may cover any one of them */
const ALIGNMENTS = ["center", "end", "start", "center"];

/** @typedef {{x: number, y: number}} Point */

/**
 * The elements that may take the input for this one: its button, and its labels.
 *
 * @param {Element} element
 */
function receiversOf(element) {
  const inert = getComputedStyle(element).pointerEvents === "none";
  const button = inert ? element.closest("button, a, [role=button], [role=link]") : null;
  const labels = element instanceof HTMLInputElement ? (element.labels ?? []) : [];
  return [element, ...(button ? [button] : []), ...labels];
}

/**
 * @param {Element} element
 * @param {Point | null} position from its top left corner
 * @returns {Point[]}
 */
function pointsOn(element, position) {
  if (position) {
    const box = element.getBoundingClientRect();
    return [{ x: box.left + position.x, y: box.top + position.y }];
  }
  return boxesOf(element).flatMap((box) => {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    return left < right && top < bottom ? [{ x: (left + right) / 2, y: (top + bottom) / 2 }] : [];
  });
}

/**
 * @param {Point} point
 * @param {Element[]} receivers
 */
function reaches({ x, y }, receivers) {
  const hit = elementAt(x, y);
  return hit !== null && lineage(hit).some((at) => receivers.includes(at));
}

/**
 * The middle of the part that its scrolling ancestors leave in view.
 *
 * @param {Element} element
 */
function middleOfUnclipped(element) {
  let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
  for (const at of lineage(element)) {
    if (at !== element && getComputedStyle(at).overflow === "visible") continue;
    const box = at.getBoundingClientRect();
    [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
    [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
  }
  return left < right && top < bottom ? [{ x: (left + right) / 2, y: (top + bottom) / 2 }] : [];
}

/**
 * @param {Element | null} hit
 * @returns {InstanceType<typeof NotYet>}
 */
function obstructed(hit) {
  if (hit?.closest("[role=tooltip]")) return new NotYet(`it was covered by a tooltip,\n  ${describe(hit)}`, "covered");
  if (!hit) return new NotYet("it was outside the viewport", "covered");
  // A button says little about the toast or dialog that it is part of.
  const whole = hit.parentElement?.closest("dialog, [role=dialog], [role=alertdialog], [role=alert], [role=status]");
  return new NotYet(`it was covered by\n  ${describe(hit)}${whole ? `, part of\n  ${describe(whole)}` : ""}`, "covered");
}

/**
 * Checks the element, scrolls it into view if need be, and arms the guard.
 *
 * @param {import("./query.js").Step[]} steps
 * @param {{guard: import("./guard.js").Kind, position: Point | null, obstructions: number, missed: boolean}} plan
 */
function aim(steps, plan) {
  const element = findOne(steps);
  requireVisible(element);
  if (plan.guard === "press") requireEnabled(element);
  requireAtRest(lineage(element), plan.missed);
  const receivers = receiversOf(element);
  /** @param {Point} point */
  const free = (point) => reaches(point, receivers);
  const find = () => pointsOn(element, plan.position).find(free) ?? (plan.position ? undefined : middleOfUnclipped(element).find(free));
  // After an obstruction scroll even if all is well here: it may have been in an outer frame.
  let point = plan.obstructions > 0 && plan.obstructions <= ALIGNMENTS.length ? undefined : find();
  if (!point) {
    const block = ALIGNMENTS[Math.max(0, plan.obstructions - 1)] ?? "nearest";
    element.scrollIntoView({ block, inline: block === "center" ? block : "nearest", behavior: "instant" });
    point = find();
  }
  if (plan.obstructions < ALIGNMENTS.length && (!point || window !== window.top)) wakeOnNextFrame();
  if (!point) {
    const [tried] = pointsOn(element, plan.position);
    throw obstructed(tried ? elementAt(tried.x, tried.y) : null);
  }
  // Input to an inner document is not seen in this one.
  const guarded = !showsDocument(elementAt(point.x, point.y) ?? element);
  if (guarded) arm(plan.guard, receivers);
  return { ...portrait(element), point: [point.x / innerWidth, point.y / innerHeight], viewport: [innerWidth, innerHeight], guarded };
}

/**
 * @param {import("./query.js").Step[]} steps
 * @param {boolean} scroll
 */
function locate(steps, scroll) {
  const element = findOne(steps);
  requireVisible(element);
  if (scroll) {
    requireAtRest(lineage(element), false);
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }
  return { ...portrait(element), viewport: [innerWidth, innerHeight] };
}

/** @param {import("./query.js").Step[]} steps */
function locateVisible(steps) {
  return findAll(steps)
    .filter(isVisible)
    .map((element) => ({ ...portrait(element), viewport: [innerWidth, innerHeight] }));
}

module.exports = { aim, locate, locateVisible, obstructed };
