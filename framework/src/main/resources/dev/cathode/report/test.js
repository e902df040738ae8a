// A test's page: the window as it was at a step, and the filter of the logs.
"use strict";

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const stills = all(".film button");
const steps = all(".step");

/** @param {HTMLElement[]} group @param {HTMLElement} [chosen] */
function markChosen(group, chosen) {
  group.find((button) => button.hasAttribute("aria-current"))?.removeAttribute("aria-current");
  chosen?.setAttribute("aria-current", "true");
}

/** @param {HTMLElement | undefined} still @param {HTMLElement} [step] */
function show(still, step) {
  markChosen(steps, step);
  const source = still?.querySelector("img")?.src;
  if (!still || !source) {
    return;
  }
  markChosen(stills, still);
  const [stage, picture, box, markup, moment] = ["#stage", "#picture", "#box", "#markup", "#moment"].flatMap(all);
  stage.setAttribute("href", source);
  picture.setAttribute("src", source);
  moment.textContent = still.textContent;
  markup.textContent = step?.dataset.markup ?? "";
  const [left, top, width, height] = (step?.dataset.box ?? "").split(" ").map((share) => Number(share) * 100 + "%");
  box.hidden = !step?.dataset.box;
  Object.assign(box.style, { left, top, width, height });
}

/** Shows the last picture taken by the step's end, or else the first. @param {HTMLElement} step */
function showStep(step) {
  const end = Number(step.dataset.at) + Number(step.dataset.took);
  const isTheFailure = step.matches(".failed") && step === steps.findLast((other) => other.matches(".failed"));
  show(isTheFailure ? stills.at(-1) : (stills.findLast((still) => Number(still.dataset.at) <= end) ?? stills[0]), step);
}

/** A group is one stop for Tab, and the arrow keys move within it. @param {HTMLElement[]} group */
function rove(group) {
  group.forEach((button, index) => {
    button.tabIndex = index === 0 ? 0 : -1;
    button.addEventListener("keydown", (event) => {
      const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      const next = by && group[index + by];
      if (next) {
        event.preventDefault();
        next.focus();
        next.click();
      }
    });
  });
}

steps.forEach((step) => step.addEventListener("click", () => showStep(step)));
stills.forEach((still) => still.addEventListener("click", () => show(still)));
rove(steps);
rove(stills);

for (const choice of all("[name=source]")) {
  const source = choice.getAttribute("value");
  choice.addEventListener("input", () => {
    all(".logs p").forEach((line) => (line.hidden = source !== "" && line.dataset.source !== source));
  });
}

const failed = all(".failure").length > 0 ? steps.findLast((step) => step.matches(".failed")) : undefined;
show(stills.at(-1), failed);
if (failed) {
  const [list] = all(".steps > ol");
  list.scrollTop = failed.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom + 60;
}
