"use strict";

window.todo.watch((items) => {
  const done = items.filter((item) => item.done).length;
  document.querySelector("[data-testid=open]").textContent = items.length - done;
  document.querySelector("[data-testid=done]").textContent = done;
});
