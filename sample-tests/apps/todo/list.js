"use strict";

/* global todo */
const input = document.querySelector("#new-item");
const statusLine = document.querySelector("[role=status]");

function row(item) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: item.done });
  box.addEventListener("change", () => todo.toggle(item.id));
  const label = document.createElement("label");
  label.append(box, item.text);
  const li = document.createElement("li");
  li.classList.toggle("done", item.done);
  li.append(label);
  li.addEventListener("contextmenu", () => todo.showMenu(item.id));
  return li;
}

todo.watch((items) => {
  document.querySelector("ul").replaceChildren(...items.map(row));
  const left = items.filter((item) => !item.done).length;
  statusLine.textContent = `${left} ${left === 1 ? "item" : "items"} left`;
});
todo.onStatus((text) => (statusLine.textContent = text));

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text) {
    console.info(`Adding ${text}`);
    todo.add(text);
  }
});
document.querySelector("#statistics").addEventListener("click", () => todo.showStatistics());

// No such service exists: the tests stub it.
document.querySelector("#suggest").addEventListener("click", async () => {
  try {
    const response = await fetch("https://todo.invalid/api/suggestions");
    for (const text of await response.json()) await todo.add(text);
  } catch (error) {
    console.error("No suggestions:", error.message);
    statusLine.textContent = "Suggestions are unavailable";
  }
});
