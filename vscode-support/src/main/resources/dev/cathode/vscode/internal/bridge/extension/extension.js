// Connects to the test that started this editor, and runs its requests against the vscode API.
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const vscode = require("vscode");
const { plain, revive } = require("./values");

/** @typedef {{ id: number, operation: string, args: unknown[], source?: string }} Request */

/** @type {Map<string, Record<string, (...args: unknown[]) => unknown>>} */
const modules = new Map();

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  // A desktop editor sends this to profile a busy host, and Node.js would open its inspector to every local user.
  process.on("SIGUSR1", () => {});
  const { host, port, secret } = JSON.parse(fs.readFileSync(context.asAbsolutePath("address.json"), "utf8"));
  const logFolder = path.dirname(context.logUri.fsPath);
  const logs = ["exthost.log", "remoteexthost.log"];
  const socket = net.connect({ host, port, noDelay: true });
  const send = (/** @type {object} */ message) => socket.write(JSON.stringify(message) + "\n");

  socket.on("error", () => socket.destroy());
  socket.write(secret);
  // An end without this is a crash.
  exports.deactivate = () => void send({ leaving: true });
  send({
    language: vscode.env.language,
    logs: logs.map((name) => path.join(logFolder, name)),
    extensions: vscode.extensions.all.map((extension) => extension.id.toLowerCase()),
  });
  onLines(socket, async (line) => {
    /** @type {Request} */
    const request = JSON.parse(line, revive);
    try {
      send({ id: request.id, result: plain(await run(request)) });
    } catch (error) {
      send({ id: request.id, ...failure(error) });
    }
  });

  fs.mkdirSync(logFolder, { recursive: true });
  fs.watch(logFolder, (_event, name) => logs.includes(name ?? "") && send({})).unref();
  return { logFolder };
};

/**
 * Node's readline would also end a line at U+2028, which JSON does not escape.
 * @param {net.Socket} socket
 * @param {(line: string) => void} listener
 */
function onLines(socket, listener) {
  let unfinished = "";
  socket.setEncoding("utf8").on("data", (chunk) => {
    const lines = chunk.toString().split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    lines.forEach(listener);
  });
}

/**
 * A module's source comes with its first request, so that a start loads nothing it does not need.
 * @param {Request} request
 */
function run({ operation, args, source }) {
  const [name, member] = operation.split(".");
  if (source !== undefined) {
    const exported = {};
    new Function("require", "exports", `${source}\n//# sourceURL=cathode/${name}.js`)(require, exported);
    modules.set(name, exported);
  }
  const perform = modules.get(name)?.[member];
  if (!perform) throw new Error(`The bridge has no operation ${operation}`);
  return perform(...args);
}

/**
 * An operation refuses bad input by throwing { refusal, wanted, known }: a sentence, the name that
 * was asked for, and the names that exist.
 * @param {any} error
 */
function failure(error) {
  if (error?.refusal) return error;
  // The frames from the bridge's own on say nothing of the user's code.
  const [stack] = String(error?.stack ?? "").split(/\n\s+at .*\(cathode\/commands\.js:\d/);
  const message = String(error?.message ?? error);
  return { error: stack.includes(message) ? stack : `${message}\n${stack}`.trim() };
}
