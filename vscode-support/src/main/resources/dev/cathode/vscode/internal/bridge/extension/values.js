// Turns JSON from the test into values for the vscode API, and its results into JSON.
const vscode = require("vscode");

/**
 * A reviver for JSON.parse that makes the marked paths and addresses into Uris.
 * @param {string} _key
 * @param {any} value
 */
exports.revive = (_key, value) => {
  if (value?.$cathodeFile !== undefined) return vscode.Uri.file(value.$cathodeFile);
  if (value?.$cathodeUri !== undefined) return vscode.Uri.parse(value.$cathodeUri);
  return value;
};

/**
 * The value as JSON can hold it. A function, or a reference to an enclosing object, is left out.
 * @param {any} value
 * @param {Set<object>} enclosing
 * @returns {unknown}
 */
function plain(value, enclosing = new Set()) {
  if (typeof value === "bigint") return value.toString();
  if (typeof value === "function" || enclosing.has(value)) return undefined;
  if (value === null || typeof value !== "object") return value;
  if (value instanceof vscode.Uri) return value.toString();
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Error) return { name: value.name, message: value.message };
  if (value instanceof vscode.MarkdownString) return value.value;
  enclosing.add(value);
  const result =
    Symbol.iterator in value && !(value instanceof Map)
      ? Array.from(value, (item) => plain(item, enclosing))
      : Object.fromEntries(fields(value).map(([key, item]) => [key, plain(item, enclosing)]));
  enclosing.delete(value);
  return result;
}

/**
 * The API's classes keep their data in private fields behind getters, of which those that belong
 * to a proposed API throw.
 * @param {any} object
 * @returns {[string, unknown][]}
 */
function fields(object) {
  if (object instanceof Map) return [...object];
  const getters = new Set();
  for (let type = Object.getPrototypeOf(object); type && Object.getPrototypeOf(type); type = Object.getPrototypeOf(type)) {
    for (const [key, property] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      if (property.get) getters.add(key);
    }
  }
  const own = Object.keys(object).filter((key) => !(key.startsWith("_") && getters.has(key.slice(1))));
  return [...own, ...getters].flatMap((key) => {
    try {
      return [[key, object[key]]];
    } catch {
      return [];
    }
  });
}

exports.plain = plain;
