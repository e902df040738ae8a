const { lineage } = require("../page/dom.js");
const { find, findAll, idOf, isShown, matches } = require("./profile.js");
const { proseOf, textIn } = require("./prose.js");

/** @param {Element} element */
const words = (element) => textIn(element).trim();

/** What a chat shows about a turn, other than its content: which is new, busy, error, approval. */
class Signals {
  /** @type {Set<Element>} */
  turns = new Set();
  sawBusy = false;
  /** @type {Element | undefined} */
  #busy;
  /** @type {{card: Element, text: string} | undefined} */
  #answered;

  /** @param {import("./profile.js").Profile} profile */
  constructor(profile) {
    this.profile = profile;
    this.oldTurns = findAll(document, profile.turn).map((turn) => ({
      turn,
      id: idOf(turn, profile.turnId),
      text: turn.textContent,
    }));
    this.oldErrors = new Map(findAll(document, profile.error).filter(isShown).map((one) => [one, words(one)]));
  }

  /**
   * Whether an element that matches "turn" belongs to this turn, and is no earlier one redrawn.
   *
   * @param {Element} turn
   */
  isNew(turn) {
    const id = idOf(turn, this.profile.turnId);
    if (id) return !this.oldTurns.some((old) => old.id === id);
    if (this.turns.has(turn)) return true;
    if (this.oldTurns.some((old) => old.turn === turn)) return false;
    const twin = this.oldTurns.find((old) => !old.turn.isConnected && old.text === turn.textContent);
    if (twin) twin.turn = turn;
    return !twin;
  }

  /** @param {Element} element */
  turnAround(element) {
    return lineage(element).find((at) => matches(at, this.profile.turn));
  }

  newest() {
    return [...this.turns].findLast((turn) => turn.isConnected);
  }

  isBusy() {
    /** @type {(one: Element) => boolean} */
    const holds = (one) => one.isConnected && matches(one, this.profile.busy) && !one.closest("[hidden]");
    if (!this.#busy || !holds(this.#busy) || !hasBox(this.#busy)) {
      this.#busy = findAll(document, this.profile.busy).find((one) => holds(one) && hasBox(one));
    }
    this.sawBusy ||= Boolean(this.#busy);
    return Boolean(this.#busy);
  }

  status() {
    const turn = this.newest();
    const inTurn = turn && find(turn, this.profile.status);
    const shown = inTurn ?? find(document, this.profile.status);
    return shown && (inTurn || !this.turnAround(shown)) ? words(shown) : "";
  }

  isCancelled() {
    const turn = this.newest();
    return Boolean(turn && find(turn, this.profile.cancelled));
  }

  error() {
    const errors = findAll(document, this.profile.error).filter((one) => {
      const turn = this.turnAround(one);
      return isShown(one) && (turn ? this.isNew(turn) : this.oldErrors.get(one) !== words(one));
    });
    return [...new Set(errors.map(words).filter(Boolean))].join("\n");
  }

  #card() {
    return findAll(document, this.profile.approval).find(isShown);
  }

  /** The open request for approval, if any; one that has been answered may linger. */
  approval() {
    const card = this.#card();
    if (!card) this.#answered = undefined;
    const text = card && this.#request(card);
    return card === this.#answered?.card && text === this.#answered?.text ? undefined : text;
  }

  /** @param {Element} card */
  #request(card) {
    return proseOf([card], (one) => one.matches("button, [role=button]") || matches(one, this.profile.decoration)).trim();
  }

  /** Notes that the open request is about to be answered. */
  answering() {
    const card = this.#card();
    this.#answered = card && { card, text: this.#request(card) };
  }

  /** Forgets an answered request that has gone, so that the same one can come again. */
  forgetAnswered() {
    if (this.#answered && !isShown(this.#answered.card)) this.#answered = undefined;
  }
}

/**
 * Whether the element itself is displayed. Its ancestors are left out, since a chat that is merely
 * out of sight is still busy.
 *
 * @param {Element} element
 */
function hasBox(element) {
  return getComputedStyle(element).display !== "none";
}

module.exports = { Signals };
