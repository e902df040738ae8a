// Commands, and the user's own functions.
const vm = require("node:vm");
const vscode = require("vscode");

/** @type {(extension: vscode.Extension<unknown>) => string[]} also those that it has yet to register */
const commandsOf = (extension) => [extension.packageJSON.contributes?.commands ?? []].flat().map((entry) => entry.command);

/**
 * @param {string} id
 * @param {unknown[]} args
 */
exports.execute = async (id, args) => {
  try {
    return await vscode.commands.executeCommand(id, ...args);
  } catch (error) {
    if (!(error instanceof Error) || error.message !== `command '${id}' not found`) throw error;
    const owner = vscode.extensions.all.find((extension) => commandsOf(extension).includes(id));
    // If the owner failed to activate, this throws the reason.
    await owner?.activate();
    const known = [...new Set([...(await vscode.commands.getCommands(true)), ...vscode.extensions.all.flatMap(commandsOf)])];
    const hint = id.includes(" ") ? " To run one by its title, use commandPalette().run." : "";
    throw owner
      ? { refusal: `The extension ${owner.id} contributes the command "${id}", but has not registered it.` }
      : { refusal: `VS Code ${vscode.version} has no command "${id}".${hint}`, wanted: id, known };
  }
};

/**
 * Runs a command that ends this extension host, which cancels the command's own reply.
 * @param {string} id
 * @param {unknown[]} args
 */
exports.leave = async (id, args) => {
  try {
    await vscode.commands.executeCommand(id, ...args);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "Canceled") throw error;
  }
};

/**
 * An object or a function needs brackets to be a value, and statements must have none.
 * @param {string} source
 */
function asProgram(source) {
  const expression = `(${source.replace(/;\s*$/, "")}\n)`;
  try {
    new vm.Script(expression);
    return expression;
  } catch {
    return source;
  }
}

/**
 * @param {string} source an expression, statements, or a function that takes the API and then the arguments
 * @param {unknown[]} args
 */
exports.evaluate = (source, args) => {
  const value = new Function("vscode", "require", "source", "return eval(source)")(vscode, require, asProgram(source));
  return typeof value === "function" ? value(vscode, ...args) : value;
};

/**
 * Evaluates a condition, and says what was seen if it does not hold.
 * @param {string} source
 * @param {unknown[]} args
 */
exports.check = async (source, args) => {
  try {
    const value = await exports.evaluate(source, args);
    return value ? { value } : { seen: `it gave ${value === "" ? '""' : value}` };
  } catch (error) {
    if (error instanceof SyntaxError && !error.message.includes("JSON")) throw error;
    return { seen: `it threw ${error}` };
  }
};
