// The record of what the app asked of the system, and of its IPC. Java takes it over piece by piece.
const { serialize } = require("../internal/script/serialize.js");
const { wake } = require("../internal/script/wake.js");

const KEPT = 5000;
const LONGEST = 1000000;

/** @type {Map<string, {calls: {name: string, args: string}[], dropped: number}>} */
const records = new Map();

/** @param {string} kind */
const recorded = (kind) => records.get(kind) ?? { calls: [], dropped: 0 };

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
  const kept = recorded(kind);
  records.set(kind, kept);
  kept.calls.push({ name, args: args.length > LONGEST ? `["(${args.length} characters of arguments)"]` : args });
  kept.dropped += kept.calls.splice(0, kept.calls.length - KEPT).length;
  wake();
}

module.exports = {
  record,
  recorded,
  /** @param {string} kind */
  forgetRecorded: (kind) => records.delete(kind),
  forgetRecords: () => records.clear(),
};
