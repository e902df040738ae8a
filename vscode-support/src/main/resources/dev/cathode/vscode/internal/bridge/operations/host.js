// What the extension host knows: extensions, settings, diagnostics and output channels.
const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");

/** @returns {string} */
const logFolderOf = () => extensionWith("cathode.bridge").exports.logFolder;

/** @param {string} id */
function extensionWith(id) {
  const extension = vscode.extensions.getExtension(id);
  if (extension) return extension;
  throw { refusal: `There is no extension "${id}".`, wanted: id, known: vscode.extensions.all.map((known) => known.id) };
}

/** @param {string} id */
exports.activate = async (id) => {
  await extensionWith(id).activate();
};

/**
 * An extension whose activation threw also counts as active, and throws again when it is asked.
 * @param {string} id
 */
exports.isActive = async (id) => {
  if (!extensionWith(id).isActive) return false;
  await exports.activate(id);
  return true;
};

/** @param {string} id */
exports.activationEvents = (id) => extensionWith(id).packageJSON.activationEvents ?? [];

/** @param {string} key */
exports.setting = (key) => vscode.workspace.getConfiguration().get(key);

/**
 * @param {string} key
 * @param {unknown} value
 */
exports.setSetting = async (key, value) => {
  const settings = vscode.workspace.getConfiguration();
  try {
    await settings.update(key, value ?? undefined, vscode.ConfigurationTarget.Global);
  } catch (error) {
    if (settings.inspect(key)?.defaultValue !== undefined) throw error;
    throw { refusal: `Neither VS Code nor an extension declares the setting "${key}".`, wanted: key, known: keysIn(settings) };
  }
};

/**
 * @param {unknown} section
 * @returns {string[]}
 */
function keysIn(section, prefix = "") {
  if (typeof section !== "object" || section === null || Array.isArray(section)) return [];
  return Object.entries(section)
    .filter(([, value]) => typeof value !== "function")
    .flatMap(([name, value]) => [prefix + name, ...keysIn(value, `${prefix}${name}.`)]);
}

/** @param {vscode.Uri} [only] */
exports.diagnostics = (only) => {
  /** @type {[vscode.Uri, vscode.Diagnostic[]][]} */
  const files = only ? [[only, vscode.languages.getDiagnostics(only)]] : vscode.languages.getDiagnostics();
  return files.flatMap(([uri, diagnostics]) =>
    diagnostics.map(({ range, severity, message, source, code }) => ({
      file: uri.scheme === "file" ? vscode.workspace.asRelativePath(uri) : uri.toString(),
      line: range.start.line + 1,
      column: range.start.character + 1,
      severity: ["ERROR", "WARNING", "INFORMATION", "HINT"][severity],
      message,
      source: source ?? "",
      code: String((typeof code === "object" ? code.value : code) ?? ""),
    })),
  );
};

/**
 * Every 5 MB, VS Code moves what a log channel holds to "NAME.1.log", and that to "NAME.2.log".
 * @param {string} file
 */
function readWithRotated(file) {
  const files = [file];
  const next = () => file.replace(/log$/, `${files.length}.log`);
  while (fs.existsSync(next())) files.unshift(next());
  return files.map((one) => fs.readFileSync(one, "utf8")).join("");
}

/**
 * The API cannot read a channel. Each is a file, which is also what the Output view shows:
 * "output_logging_TIME/NUMBER-NAME.log" or, for a log channel, "EXTENSION/NAME.log".
 * @param {string} name
 */
exports.output = (name) => {
  const logFolder = logFolderOf();
  const channels = fs
    .readdirSync(logFolder, { withFileTypes: true })
    .filter((folder) => folder.isDirectory())
    .flatMap((folder) =>
      fs.readdirSync(path.join(logFolder, folder.name)).filter((file) => file.endsWith(".log")).map((file) => ({
        name: path.basename(folder.name.startsWith("output_logging") ? file.replace(/^\d+-/, "") : file, ".log"),
        file: path.join(logFolder, folder.name, file),
      })),
    );
  const newest = channels
    .filter((channel) => channel.name === name.replace(/[\\/:*?"<>|]/g, ""))
    .sort((one, other) => fs.statSync(other.file).birthtimeMs - fs.statSync(one.file).birthtimeMs)[0];
  return newest ? { text: readWithRotated(newest.file) } : { known: channels.map((channel) => channel.name) };
};

exports.ping = () => true;
