const { stringify } = JSON;

/**
 * A value as JSON, with NaN and Infinity spelt out, and with what JSON.stringify would silently
 * empty (maps, sets, errors, nodes) in a form that keeps its content.
 *
 * @param {any} value
 * @param {Set<object>} [path] the objects that hold it
 * @returns {string}
 */
function serialize(value, path = new Set()) {
  switch (typeof value) {
    case "string":
    case "boolean":
      return stringify(value);
    case "number":
      if (Object.is(value, -0)) return "-0.0";
      // Beyond this a whole number is inexact, and Java should see a Double.
      return Number.isInteger(value) && !Number.isSafeInteger(value)
        ? value.toExponential()
        : String(value);
    case "bigint":
      return String(value);
    case "object":
      if (value === null) return "null";
      break;
    default:
      return "null";
  }
  if (path.has(value)) throw new TypeError("it refers to itself");
  path.add(value);
  const text = serializeObject(value, path);
  path.delete(value);
  return text;
}

/**
 * @param {any} value
 * @param {Set<object>} path
 */
function serializeObject(value, path) {
  if (value === globalThis) return '"[window]"';
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (tag !== "Object" && typeof value.nodeType === "number") {
    return stringify(`<${value.nodeName.toLowerCase()}>`);
  }
  if (tag === "RegExp") return stringify(String(value));
  if (tag === "ArrayBuffer") return serialize(new Uint8Array(value), path);
  if (tag !== "Map" && typeof value[Symbol.iterator] === "function") {
    return `[${Array.from(value, (item) => serialize(item, path)).join(",")}]`;
  }
  if (typeof value.toJSON === "function") return serialize(value.toJSON(), path);
  const entries = tag === "Map" ? [...value] : Object.entries(value);
  if (tag === "Error" || tag === "DOMException") {
    entries.push(["name", value.name], ["message", value.message], ["stack", value.stack]);
  }
  const members = entries.map(([key, item]) => `${quoteKey(String(key))}:${serialize(item, path)}`);
  return `{${members.join(",")}}`;
}

/**
 * Jackson refuses the escape of a lone surrogate in a key, but takes the character itself.
 *
 * @param {string} key
 */
function quoteKey(key) {
  return stringify(key).replace(/\\(?:u(d...)|.)/g, (escape, hex) => (hex ? String.fromCharCode(parseInt(hex, 16)) : escape));
}

module.exports = { serialize };
