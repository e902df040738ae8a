// Sets up debugging, and asks the debug adapter about the frame that has the focus.
// An answer with `seen` means "not yet".
const fs = require("node:fs");
const { isAbsolute } = require("node:path");
const vscode = require("vscode");

const { debug } = vscode;
const catchUp = () => vscode.commands.executeCommand("noop");

/**
 * @typedef {{id: number, name: string, line: number, source?: {name?: string, path?: string}}} Frame
 * @typedef {{name: string, value: string, variablesReference: number}} Variable
 * @typedef {{session: vscode.DebugSession, frame: Frame, frames: Frame[]}} Pause
 */

// VS Code goes on showing a pause for a moment after a step, so pauses are numbered.
let lastPause = 0;
let leftPause = -1;
let leftByStep = false;
debug.onDidChangeActiveStackItem((item) => item instanceof vscode.DebugStackFrame && lastPause++);

// VS Code can go on naming an ended session as the active one, when two changes reach it together.
/** @type {Set<string>} */
const ended = new Set();
debug.onDidTerminateDebugSession(({ id }) => ended.add(id));
const isDebugging = () => debug.activeDebugSession !== undefined && !ended.has(debug.activeDebugSession.id);

// A configuration that was picked in the window starts a moment later.
let starting = false;
debug.onDidStartDebugSession(() => (starting = false));

// VS Code drops a file's breakpoints when it hears that the file was deleted. After a reset it may
// hear so only when the next test has written the file again and has set its own.
/** @type {Set<vscode.Breakpoint>} */
const justDropped = new Set();
debug.onDidChangeBreakpoints(async ({ removed }) => {
  removed.forEach((one) => justDropped.add(one));
  await catchUp().then(catchUp);
  removed.forEach((one) => justDropped.delete(one));
});
vscode.workspace.createFileSystemWatcher("**", true, true).onDidDelete(async ({ fsPath }) => {
  await catchUp();
  const isBack = (/** @type {string} */ file) => file.startsWith(fsPath) && fs.existsSync(file);
  debug.addBreakpoints([...justDropped].filter((one) => one instanceof vscode.SourceBreakpoint && isBack(one.location.uri.fsPath)));
});

/**
 * @template {unknown[]} Args
 * @param {(pause: Pause, ...args: Args) => unknown} use
 * @returns {(...args: Args) => Promise<unknown>}
 */
const whilePaused = (use) => async (...args) => {
  await catchUp();
  const item = debug.activeStackItem;
  if (!isDebugging()) return { seen: "nothing was being debugged" };
  if (!(item instanceof vscode.DebugStackFrame) || lastPause <= leftPause) return { seen: "the program was running" };
  try {
    /** @type {{stackFrames: Frame[]}} */
    const { stackFrames: frames } = await item.session.customRequest("stackTrace", { threadId: item.threadId });
    const frame = frames.find(({ id }) => id === item.frameId) ?? frames[0];
    return await use({ session: item.session, frame, frames }, ...args);
  } catch (error) {
    return { seen: `the debug adapter answered ${error}` };
  }
};

/** @type {(uri: vscode.Uri, line: number) => string} */
const placeOf = (uri, line) => `${vscode.workspace.asRelativePath(uri)}:${line}`;

/** @type {(session: vscode.DebugSession, parent: {variablesReference: number}) => Promise<Variable[]>} */
const childrenOf = async (session, { variablesReference }) =>
  variablesReference > 0 ? (await session.customRequest("variables", { variablesReference })).variables : [];

/**
 * The variable at a path, and those under it. The empty path has all in scope, innermost first.
 * @type {(pause: Pause, path: string[]) => Promise<{value?: string, children: Variable[]} | {seen: string}>}
 */
async function walk({ session, frame }, path) {
  /** @type {{scopes: {expensive: boolean, variablesReference: number}[]}} */
  const { scopes } = await session.customRequest("scopes", { frameId: frame.id });
  let children = (await Promise.all(scopes.filter((scope) => !scope.expensive).map((scope) => childrenOf(session, scope)))).flat();
  let value;
  for (const name of path) {
    const variable = children.find((child) => child.name === name);
    if (!variable) return { seen: `there was no "${name}" among: ${children.slice(0, 50).map((child) => child.name).join(", ")}` };
    value = variable.value;
    children = await childrenOf(session, variable);
  }
  return { value, children };
}

exports.pause = whilePaused(() => lastPause);
/** @type {(pause: number, byStep: boolean) => void} */
exports.leave = (pause, byStep) => void ([leftPause, leftByStep] = [pause, byStep]);
exports.requireNoStep = () => (leftByStep && lastPause <= leftPause && isDebugging() ? { seen: "the last step had not ended" } : undefined);
/** @param {boolean} expected */
exports.expectStart = (expected) => void (starting = expected);

exports.requireEnded = () => {
  if (starting) return { seen: "it had not started" };
  return isDebugging() ? { seen: `"${debug.activeDebugSession?.name}" was being debugged` } : undefined;
};
exports.callStack = whilePaused(({ frames }) => frames.map(({ name }) => name));

exports.location = whilePaused(({ frame: { source, line } }) =>
  source?.path && isAbsolute(source.path) ? placeOf(vscode.Uri.file(source.path), line) : `${source?.name}:${line}`,
);

exports.variable = whilePaused(async (pause, /** @type {string[]} */ path) => {
  const found = await walk(pause, path);
  return "seen" in found ? found : found.value;
});

exports.variables = whilePaused(async (pause, /** @type {string[]} */ path) => {
  const found = await walk(pause, path);
  return "seen" in found ? found : found.children.map(({ name }) => name);
});

exports.breakpoints = async () => {
  await catchUp();
  return debug.breakpoints.flatMap((one) => (one instanceof vscode.SourceBreakpoint ? placeOf(one.location.uri, one.location.range.start.line + 1) : []));
};

/** @type {(file: string, line: number, condition: string) => Promise<void>} */
exports.addBreakpoint = async (file, line, condition) => {
  const uri = vscode.Uri.file(file);
  // Opening the document would start its language's extensions.
  const unsaved = vscode.workspace.textDocuments.find((document) => document.isDirty && document.uri.toString() === uri.toString());
  const lineCount = unsaved?.lineCount ?? fs.readFileSync(file, "utf8").split("\n").length;
  if (line < 1 || line > lineCount) throw { refusal: `${vscode.workspace.asRelativePath(uri)} has the lines 1 to ${lineCount}, and no line ${line}.` };
  debug.addBreakpoints([new vscode.SourceBreakpoint(new vscode.Location(uri, new vscode.Position(line - 1, 0)), true, condition || undefined)]);
  await catchUp();
};

/** @param {{type: string}} configuration */
exports.start = async (configuration) => {
  if (!(await debug.startDebugging(vscode.workspace.workspaceFolders?.[0], { name: "Test", request: "launch", ...configuration }))) {
    throw { refusal: `VS Code did not start debugging ${JSON.stringify(configuration)}.` };
  }
};
