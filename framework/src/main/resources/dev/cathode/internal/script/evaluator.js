// Runs the user's script. A promise is parked here, and collected by a later synchronous call.
const { watchChanges } = require("./changes.js");
const { NotYet } = require("./not-yet.js");
const { serialize } = require("./serialize.js");
const { wake } = require("./wake.js");

const { parse, stringify } = JSON;

/** @type {Map<number, object | null>} the outcome of each promise; null while it is pending */
const parked = new Map();
let lastTicket = 0;

/** @param {unknown} value */
function fulfilled(value) {
  const truthy = Boolean(value);
  try {
    return { truthy, json: serialize(value) };
  } catch (/** @type {any} */ error) {
    return { truthy, unsendable: String(error?.message) };
  }
}

/** @param {any} error */
function rejected(error) {
  if (typeof error !== "object" || error === null) return { thrown: String(error) };
  if (!error.message) return { thrown: error.stack ?? fulfilled(error).json ?? "an object" };
  const headline = `${error.name ?? "Error"}: ${error.message}`;
  return { thrown: error.stack?.includes(error.message) ? error.stack : headline };
}

/** @param {string} encoded as ScriptArguments.java writes it */
function decode(encoded) {
  /** @type {{values: any[], nonFinite: string[][]}} */
  const { values, nonFinite } = parse(encoded);
  for (const path of nonFinite) {
    const key = /** @type {string} */ (path.pop());
    const holder = path.reduce((/** @type {any} */ outer, step) => outer[step], values);
    holder[key] = Number(holder[key]);
  }
  return values;
}

/**
 * @param {PromiseLike<unknown>} promise
 * @param {boolean} watch
 */
function park(promise, watch) {
  const ticket = ++lastTicket;
  parked.set(ticket, null);
  void Promise.resolve(promise)
    .then(fulfilled, rejected)
    .then((outcome) => {
      parked.set(ticket, outcome);
      // A falsy answer to a wait is no news, and waking for it would spin the loop.
      if (!watch || ("truthy" in outcome && outcome.truthy)) wake();
    });
  return { pending: ticket };
}

/**
 * @param {() => any} source gives the script's value, or the function to call
 * @param {string} encodedArguments
 * @param {boolean} watch whether Java is waiting for a truthy value
 * @param {unknown[]} [leading] arguments that come before the user's
 */
function run(source, encodedArguments, watch, leading = []) {
  let outcome;
  try {
    let value = source();
    if (typeof value === "function") value = value(...leading, ...decode(encodedArguments));
    outcome = typeof value?.then === "function" ? park(value, watch) : fulfilled(value);
  } catch (error) {
    outcome = rejected(error);
  }
  if (watch) watchChanges();
  return stringify(outcome);
}

/** @param {number} ticket */
function collect(ticket) {
  const outcome = parked.get(ticket);
  if (!outcome) throw new NotYet("its promise was pending");
  parked.delete(ticket);
  return outcome;
}

module.exports = { run, collect };
