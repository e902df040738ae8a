// Draws the agent's events, and sends it the user's commands.
const host = acquireVsCodeApi();

/** @type {(css: string, root?: ParentNode) => any} */
const $ = (css, root = document) => root.querySelector(css);
/** @type {(id: string) => any} */
const make = (id) => $(`template#${id}`).content.firstElementChild.cloneNode(true);

const log = $(".chat-log");
const form = $(".chat-composer");
const input = $("#message-input");
const button = $("button", form);

/** The turn that runs. @type {HTMLElement | undefined} */
let article;
let turn = 0;
let lastEvent = "";
/** @type {Map<string, HTMLElement>} */
const calls = new Map();

/** @param {HTMLElement | undefined} running */
function setRunning(running) {
  article = running;
  $(".status-pill").textContent = running ? "Running" : "Ready";
  button.textContent = running ? "Stop" : "Send";
  $(".command-approval-card")?.remove();
}

/** @param {string} status */
function setStatus(status) {
  const label = $(".message-meta span:last-child", article);
  if (label.textContent !== status) label.textContent = status;
}

/**
 * @param {HTMLElement} element
 * @param {{type: string, text: string}} event
 */
function append(element, { type, text }) {
  element.append(element.hasChildNodes() && lastEvent !== type ? `\n\n${text}` : text);
}

/** @type {Record<string, (event: any) => void>} */
const draw = {
  reasoning(event) {
    setStatus("Thinking");
    $("details", article).hidden = false;
    append($(".reasoning-content", article), event);
  },
  answer(event) {
    setStatus("Responding");
    append($(":scope > .assistant-answer", article), event);
  },
  call({ id, name, input: args }) {
    const entry = make("call");
    entry.dataset.callId = id;
    $(".tool-call-name", entry).textContent = name;
    $(".tool-call-input", entry).textContent = args;
    calls.set(id, entry);
    $(".tool-calls", article).append(entry);
  },
  result({ id, failed, output }) {
    const entry = calls.get(id);
    $(".tool-call-output", entry).textContent = output;
    entry?.classList.replace("tool-call-running", failed ? "tool-call-failed" : "tool-call-succeeded");
    calls.delete(id);
  },
  approval({ command }) {
    const card = make("approval");
    $("pre", card).textContent = command;
    for (const choice of card.querySelectorAll("button")) {
      choice.addEventListener("click", () => {
        card.remove();
        host.postMessage({ type: "decide", approved: choice.value === "yes" });
      });
    }
    form.before(card);
  },
  end({ status, message }) {
    setStatus(status);
    $("details", article).open = false;
    if (message) article?.append(Object.assign(make("error"), { textContent: message }));
    setRunning(undefined);
  },
};

let scrollDue = false;
function scrollToEnd() {
  if (scrollDue) return;
  scrollDue = true;
  requestAnimationFrame(() => {
    scrollDue = false;
    log.scrollTop = log.scrollHeight;
  });
}

window.addEventListener("message", ({ data: event }) => {
  if (!article || event.turn !== turn) return;
  draw[event.type](event);
  lastEvent = event.type;
  scrollToEnd();
});

// A webview's sandbox may forbid submitting forms, so the button and the key do it themselves.
button.addEventListener("click", (/** @type {Event} */ event) => {
  event.preventDefault();
  if (article) return host.postMessage({ type: "stop" });
  const prompt = input.value.trim();
  if (!prompt) return;
  input.value = "";
  setRunning(make("assistant"));
  log.append(Object.assign(make("user"), { textContent: prompt }), article);
  scrollToEnd();
  host.postMessage({ type: "ask", prompt, turn: ++turn });
});

input.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (!article) button.click();
});

$("#new-chat").addEventListener("click", () => {
  setRunning(undefined);
  log.replaceChildren();
  host.postMessage({ type: "newChat" });
});

for (const control of [input, button, $("#new-chat")]) control.disabled = false;
