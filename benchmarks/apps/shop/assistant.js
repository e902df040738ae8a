const add = (parent, className, textContent = "") =>
  parent.appendChild(Object.assign(document.createElement("div"), { className, textContent }));
const nextChunk = () => new Promise((resolve) => setTimeout(resolve, 1));

/** Streams this many tool calls, then 2 kB of answer for each. */
window.answer = async (calls) => {
  const busy = add(document.body, "busy", "Working");
  const turn = add(document.body, "turn");
  for (let i = 0; i < calls; i++) {
    const call = add(turn, "call");
    add(call, "name", "Search");
    add(call, "input", `{"article": ${i}}`);
    await nextChunk();
    add(call, "output", `${i % 97} left`);
  }
  const answer = add(turn, "answer");
  for (let i = 0; i < calls; i++) {
    add(answer, "paragraph", `${i} `.padEnd(2000, "in stock, "));
    await nextChunk();
  }
  busy.remove();
  window.endedAt = performance.timeOrigin + performance.now();
};

document.getElementById("send").addEventListener("click", () => {
  const prompt = document.getElementById("prompt");
  window.answer(Number(prompt.value));
  prompt.value = "";
});
