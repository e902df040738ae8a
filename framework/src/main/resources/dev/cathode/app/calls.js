// The record of what the app asked of the system, and of its IPC. Java takes it over piece by piece.
const { serialize } = require("../internal/script/serialize.js");
const { wake } = require("../internal/script/wake.js");

const KEPT = 5000;
const LONGEST = 1000000;

/** @type {Map<string, {name: string, args: string}[]>} */
const records = new Map();

/**
 * @param {string} kind
 * @param {string} name
 * @param {unknown[]} values
 */
function record(kind, name, values) {
  let args;
  try {
    args = serialize(values);
  } catch {
    args = '["(arguments that refer to themselves)"]';
  }
  const list = records.get(kind) ?? [];
  records.set(kind, list);
  list.push({ name, args: args.length > LONGEST ? `["(${args.length} characters of arguments)"]` : args });
  if (list.length > KEPT) list.shift();
  wake();
}

module.exports = {
  record,
  /** @param {string} kind */
  recorded: (kind) => records.get(kind) ?? [],
  forgetRecords: () => records.clear(),
};
