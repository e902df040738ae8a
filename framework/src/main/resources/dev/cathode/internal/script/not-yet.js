/** Thrown to make Java's retry loop try again. It is no Error, so that it costs no stack trace. */
class NotYet {
  /**
   * @param {string} seen follows "but after 10 s", such as "it was hidden"
   * @param {string} [kind] lets Java tell some causes apart
   */
  constructor(seen, kind = "") {
    this.notYet = seen;
    this.kind = kind;
  }
}

module.exports = { NotYet };
