// What the agent can do. The file tools stay inside the workspace; a command needs approval.
const { exec } = require("node:child_process");
const fs = require("node:fs/promises");
const path = require("node:path");
const { promisify } = require("node:util");

/** @typedef {{root: string, signal: AbortSignal, approve: (command: string) => Promise<boolean>}} Context */
/** @typedef {(input: Record<string, string>, context: Context) => Promise<string>} Run */

/**
 * Where a path really leads, though its last parts may not exist yet.
 *
 * @param {string} file
 * @returns {Promise<string>}
 */
async function realPath(file) {
  if (await fs.lstat(file).catch(() => false)) return fs.realpath(file);
  return path.join(await realPath(path.dirname(file)), path.basename(file));
}

/**
 * @param {string} root
 * @param {string} file
 */
async function inside(root, file) {
  const real = await realPath(path.resolve(root, file));
  const relative = path.relative(await fs.realpath(root), real);
  if (relative.split(path.sep)[0] === ".." || path.isAbsolute(relative)) {
    throw new Error(`${file} is outside the workspace.`);
  }
  return real;
}

/** @type {Map<string, {description: string, parameters: string[], run: Run}>} */
const TOOLS = new Map()
  .set("List", {
    description: "Lists a folder of the workspace; its root is '.'.",
    parameters: ["path"],
    /** @type {Run} */
    async run(input, { root }) {
      const entries = await fs.readdir(await inside(root, input.path), { withFileTypes: true });
      return entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).join("\n");
    },
  })
  .set("Read", {
    description: "Reads a text file of the workspace.",
    parameters: ["path"],
    /** @type {Run} */
    run: async (input, { root }) => fs.readFile(await inside(root, input.path), "utf8"),
  })
  .set("Write", {
    description: "Creates or replaces a text file of the workspace.",
    parameters: ["path", "content"],
    /** @type {Run} */
    async run(input, { root }) {
      const file = await inside(root, input.path);
      await fs.mkdir(path.dirname(file), { recursive: true });
      await fs.writeFile(file, input.content);
      return `Wrote ${Buffer.byteLength(input.content)} bytes to ${input.path}`;
    },
  })
  .set("Delete", {
    description: "Deletes a file of the workspace.",
    parameters: ["path"],
    /** @type {Run} */
    async run(input, { root }) {
      await fs.unlink(path.join(await inside(root, path.dirname(input.path)), path.basename(input.path)));
      return `Deleted ${input.path}`;
    },
  })
  .set("Run", {
    description: "Runs a shell command in the workspace, if the user approves it.",
    parameters: ["command"],
    /** @type {Run} */
    async run({ command }, { root, signal, approve }) {
      if (!(await approve(command))) throw new Error("The user rejected the command.");
      const { stdout, stderr } = await promisify(exec)(command, { cwd: root, signal, timeout: 120_000 });
      return stdout + stderr;
    },
  });

/** The tools as the model is told of them. */
const definitions = [...TOOLS].map(([name, { description, parameters }]) => ({
  type: "function",
  function: {
    name,
    description,
    parameters: {
      type: "object",
      properties: Object.fromEntries(parameters.map((parameter) => [parameter, { type: "string" }])),
      required: parameters,
    },
  },
}));

/**
 * A failure is a result too: the model may try something else.
 *
 * @param {import("./model.js").Call["function"]} call
 * @param {Context} context
 */
async function runTool(call, context) {
  try {
    const tool = TOOLS.get(call.name);
    if (!tool) throw new Error(`There is no tool ${call.name}.`);
    const input = JSON.parse(call.arguments);
    const missing = tool.parameters.find((parameter) => typeof input[parameter] !== "string");
    if (missing) throw new Error(`${call.name} needs the text "${missing}".`);
    return { failed: false, output: await tool.run(input, context) };
  } catch (/** @type {any} */ error) {
    return { failed: true, output: String(error.message) };
  }
}

module.exports = { definitions, runTool };
