// Links the modules that Script.java has bundled, and gives Java its two ways to call the entry.

/** @typedef {(require: (id: string) => any, module: {exports: any}, exports: any) => void} Factory */

/**
 * @param {Record<string, Factory>} factories
 * @param {string} entryId
 * @param {Map<string, {exports: any}>} loaded
 * @param {((id: string) => any) | undefined} hostRequire Node's own, in the main process
 */
module.exports = (factories, entryId, loaded, hostRequire) => {
  const { parse, stringify } = JSON;

  /** @param {string} id */
  function load(id) {
    const factory = factories[id];
    if (!factory) return hostRequire?.(id);
    let known = loaded.get(id);
    if (!known) {
      known = { exports: {} };
      loaded.set(id, known);
      factory(load, known, known.exports);
    }
    return known.exports;
  }

  const entry = load(entryId);
  return {
    entry,
    /**
     * @param {string} name
     * @param {string} args a JSON array
     */
    call(name, args) {
      try {
        return stringify({ value: entry[name](...parse(args)) ?? null });
      } catch (/** @type {any} */ thrown) {
        return stringify(
          thrown?.notYet
            ? { notYet: thrown.notYet, kind: thrown.kind }
            : { error: String(thrown?.message ?? thrown) },
        );
      }
    },
    /**
     * @param {string} name
     * @param {string} args a JSON array
     */
    node(name, args) {
      try {
        return entry[name](...parse(args));
      } catch (/** @type {any} */ thrown) {
        // Java tries again when it gets no node.
        if (thrown?.notYet) return undefined;
        throw thrown;
      }
    },
  };
};
