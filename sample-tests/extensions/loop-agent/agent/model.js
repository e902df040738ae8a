// Streams one reply from an OpenAI-compatible endpoint.

/** @typedef {{id: string, type: "function", function: {name: string, arguments: string}}} Call */
/** @typedef {{role: string, content: string, tool_calls?: Call[], tool_call_id?: string}} Message */

/** @param {ReadableStream<Uint8Array>} body */
async function* events(body) {
  let rest = "";
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const data = line.startsWith("data:") ? line.slice("data:".length).trim() : "";
      if (data && data !== "[DONE]") yield JSON.parse(data);
    }
  }
}

/** @param {Response} response */
async function refusal(response) {
  const body = await response.text();
  try {
    return JSON.parse(body).error.message;
  } catch {
    return body;
  }
}

/**
 * @param {import("./conversation.js").Options} options
 * @param {{messages: Message[], tools: object[]}} request
 * @param {AbortSignal} signal
 * @param {(type: "reasoning" | "answer", text: string) => void} onText
 * @returns {Promise<Message>}
 */
async function streamReply({ baseUrl, model, apiKey }, request, signal, onText) {
  const response = await fetch(`${baseUrl.replace(/\/+$/, "")}/chat/completions`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(apiKey && { Authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify({ model, stream: true, ...request }),
    signal,
  });
  if (!response.ok || !response.body) {
    throw new Error(`The model answered ${response.status}: ${await refusal(response)}`);
  }
  let content = "";
  let finished = false;
  /** @type {Call[]} */
  const calls = [];
  for await (const event of events(response.body)) {
    if (event.error) throw new Error(event.error.message);
    const { delta = {}, finish_reason: reason } = event.choices?.[0] ?? {};
    finished ||= Boolean(reason);
    if (delta.reasoning_content) onText("reasoning", delta.reasoning_content);
    if (delta.content) onText("answer", delta.content);
    content += delta.content ?? "";
    for (const { index, id, function: fragment } of delta.tool_calls ?? []) {
      calls[index] ??= { id, type: "function", function: { name: fragment.name, arguments: "" } };
      calls[index].function.arguments += fragment.arguments ?? "";
    }
  }
  if (!finished) throw new Error("The model's reply ended early.");
  return { role: "assistant", content, ...(calls.length > 0 && { tool_calls: calls }) };
}

module.exports = { streamReply };
