const SHOWN = 20;

/**
 * Names for a message. Of too many, those that start most like the wanted one are kept.
 *
 * @param {string[]} names each in quotes
 * @param {string} [wanted]
 */
exports.listing = (names, wanted = "") => {
  if (names.length <= SHOWN) return names.join(", ");
  const letters = [...`"${wanted}\0`.toLowerCase()];
  const likeness = (/** @type {string} */ name) => letters.findIndex((letter, i) => name[i]?.toLowerCase() !== letter);
  const nearest = names.map((name) => ({ name, likeness: likeness(name) })).sort((one, other) => other.likeness - one.likeness);
  return `${nearest.slice(0, SHOWN).map(({ name }) => name).join(", ")} and ${names.length - SHOWN} more`;
};
