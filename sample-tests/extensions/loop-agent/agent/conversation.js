// The agent loop: ask the model, run the tools that it calls, and ask again. It knows no editor.
const { streamReply } = require("./model.js");
const { definitions, runTool } = require("./tools.js");

/** @typedef {{baseUrl: string, model: string, apiKey: string, maxSteps: number, root: string}} Options */
/** @typedef {{type: string, [field: string]: any}} Event */

class Conversation {
  /** @type {import("./model.js").Message[]} */
  #history = [];
  #turn = new AbortController();
  /** @type {((approved: boolean) => void) | undefined} */
  #decide;

  /**
   * @param {() => Options} readOptions
   * @param {(event: Event) => void} emit tells the UI
   */
  constructor(readOptions, emit) {
    this.readOptions = readOptions;
    this.emit = emit;
  }

  /** @param {Event} command from the UI */
  handle(command) {
    if (command.type === "decide") return this.#decide?.(command.approved);
    this.#turn.abort();
    this.#decide?.(false);
    if (command.type === "newChat") this.#history = [];
    if (command.type === "ask") this.#ask(command.prompt, command.turn);
  }

  /**
   * @param {string} prompt
   * @param {number} turn marks the events, so that the UI can drop those of an earlier one
   */
  async #ask(prompt, turn) {
    const { signal } = (this.#turn = new AbortController());
    const emit = (/** @type {Event} */ event) => this.emit({ ...event, turn });
    this.#history.push({ role: "user", content: prompt });
    try {
      await this.#loop(this.#history, signal, emit);
      emit({ type: "end", status: "Done" });
    } catch (/** @type {any} */ error) {
      const message = [error.message, error.cause?.message].filter(Boolean).join(": ");
      emit(signal.aborted ? { type: "end", status: "Interrupted" } : { type: "end", status: "Error", message });
    }
  }

  /**
   * @param {import("./model.js").Message[]} history
   * @param {AbortSignal} signal
   * @param {(event: Event) => void} emit
   */
  async #loop(history, signal, emit) {
    const options = this.readOptions();
    if (!options.baseUrl) throw new Error("Set loopagent.model.baseUrl to the address of a model.");
    if (!options.root) throw new Error("Open a folder first.");
    const system = { role: "system", content: `You are a coding agent. The workspace is ${options.root}` };
    /** @type {(command: string) => Promise<boolean>} */
    const approve = (command) =>
      new Promise((resolve) => {
        this.#decide = resolve;
        emit({ type: "approval", command });
      });
    for (let step = 0; step < options.maxSteps; step++) {
      const request = { messages: [system, ...history], tools: definitions };
      const reply = await streamReply(options, request, signal, (type, text) => emit({ type, text }));
      const results = [];
      for (const { id, function: call } of reply.tool_calls ?? []) {
        emit({ type: "call", id, name: call.name, input: call.arguments });
        const result = await runTool(call, { root: options.root, signal, approve });
        emit({ type: "result", id, ...result });
        signal.throwIfAborted();
        results.push({ role: "tool", tool_call_id: id, content: result.output });
      }
      // Only whole steps are kept: a model refuses a history with a call that has no result.
      history.push(reply, ...results);
      if (results.length === 0) return;
    }
    throw new Error(`The turn took more than ${options.maxSteps} steps.`);
  }
}

module.exports = { Conversation };
