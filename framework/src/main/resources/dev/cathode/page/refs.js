// Numbers that stand for elements. A number is never given to a second element.
const { lineage } = require("./dom.js");
const { nameOf, roleOf } = require("./roles.js");
const { normalize } = require("./text.js");

/**
 * @typedef {{issuer: string, next: number}} Numbering
 * @typedef {{number: number, identity: string}} Ref
 * @typedef {{refs: WeakMap<Element, Ref>, elements: Map<number, WeakRef<Element>>}} Register
 */

const ROWS = "li, tr, [role=row], [role=listitem], [role=treeitem], [role=option]";
const ROW_TEXT = 120;

/** @type {Map<string, Register>} */
const registers = new Map();

/**
 * Lists and frameworks reuse an element for other content, so what it shows is part of what it is.
 *
 * @param {Element} element
 * @param {string} name
 */
function identityOf(element, name) {
  const row = lineage(element).find((at) => at.matches(ROWS));
  // Outside a row, a count or a clock in a name does not make it another element.
  const shown = row ? `${name}|${row.getAttribute("aria-label") ?? textStartOf(row)}` : name.replace(/\d+/g, "");
  return `${roleOf(element)}|${shown}`;
}

/** @param {Element} row */
function textStartOf(row) {
  const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  let text = "";
  while (text.length < ROW_TEXT && texts.nextNode()) text += normalize(texts.currentNode.nodeValue ?? "");
  return text.slice(0, ROW_TEXT);
}

/**
 * @param {Register} register
 * @param {Element} element
 * @param {Ref} ref
 */
function enter(register, element, ref) {
  register.refs.set(element, ref);
  register.elements.set(ref.number, new WeakRef(element));
}

/**
 * Each connection has a world of its own, and worlds share only the DOM. So a new one takes over the
 * last one's refs through events, which are named after the issuer so that the page cannot hear them.
 *
 * @param {string} issuer
 */
function registerOf(issuer) {
  const known = registers.get(issuer);
  if (known) return known;
  /** @type {Register} */
  const register = { refs: new WeakMap(), elements: new Map() };
  registers.set(issuer, register);
  /** @param {any} event */
  const receive = (event) => enter(register, event.composedPath()[0], JSON.parse(event.detail));
  addEventListener(`${issuer}-ref`, receive, true);
  dispatchEvent(new Event(`${issuer}-handover`));
  removeEventListener(`${issuer}-ref`, receive, true);
  const handOver = () => {
    for (const held of register.elements.values()) {
      const element = held.deref();
      element?.dispatchEvent(new CustomEvent(`${issuer}-ref`, { composed: true, detail: JSON.stringify(register.refs.get(element)) }));
    }
  };
  addEventListener(`${issuer}-handover`, handOver, { once: true });
  return register;
}

/**
 * The element's number: the one it has, or else the next.
 *
 * @param {Element} element
 * @param {string} name its accessible name
 * @param {Numbering} numbering
 */
function refOf(element, name, numbering) {
  const register = registerOf(numbering.issuer);
  const identity = identityOf(element, name);
  const earlier = register.refs.get(element);
  if (earlier?.identity === identity) return earlier.number;
  if (earlier) register.elements.delete(earlier.number);
  enter(register, element, { number: numbering.next, identity });
  return numbering.next++;
}

/**
 * The element with the number, unless it has gone or has become another.
 *
 * @param {{issuer: string, number: number}} wanted
 * @returns {Element[]}
 */
function byRef({ issuer, number }) {
  const register = registerOf(issuer);
  const element = register.elements.get(number)?.deref();
  if (!element?.isConnected || element.ownerDocument !== document) return [];
  return register.refs.get(element)?.identity === identityOf(element, refNameOf(element)) ? [element] : [];
}

/**
 * An element with no role has no accessible name, but its text tells it from others.
 *
 * @param {Element} element
 */
function refNameOf(element) {
  return nameOf(element) || (roleOf(element) || element.matches("[contenteditable]") ? "" : textStartOf(element));
}

module.exports = { ROWS, refOf, byRef, refNameOf };
