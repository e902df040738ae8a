// The frame of a chat. Each test gives the function that plays the agent's turn.
window.add = (parent, className, text = "") =>
  parent.appendChild(Object.assign(document.createElement("div"), { className, textContent: text }));

/** Ends the task, so that observers run, without a timer's delay. */
window.tick = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** Waits until the test calls go(). */
window.hold = () => new Promise((resolve) => (window.go = resolve));

window.addCall = (turn, name, input, output) => {
  const call = window.add(turn, "call");
  window.add(call, "name", name);
  window.add(call, "in", input);
  window.add(call, "out", output);
  return call;
};

window.chat = (play) => {
  const composer = document.querySelector("#composer");
  const send = async () => {
    const prompt = composer.value ?? composer.innerText;
    composer[composer.value === undefined ? "textContent" : "value"] = "";
    const spinner = window.add(document.body, "spinner", "working");
    await window.tick();
    await play(window.add(document.querySelector("#log"), "turn"), prompt);
    spinner.remove();
  };
  document.querySelector("#send").addEventListener("click", send);
  composer.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    send();
  });
};
