// Roles and accessible names, as dom-accessibility-api computes them.
const { lineage, selectAll } = require("./dom.js");
const { normalize, textOf } = require("./text.js");

/** Loaded at first use, since most looks at a page need no role. */
const library = () => require("dom-accessibility-api");

const SYNONYMS = new Map([
  ["image", "img"],
  ["none", "presentation"],
]);
const ROLES = new Set(
  `alert alertdialog application article banner blockquote button caption cell checkbox code columnheader combobox comment
  complementary contentinfo definition deletion dialog directory document emphasis feed figure form generic grid gridcell group
  heading img insertion legend link list listbox listitem log main mark marquee math menu menubar menuitem menuitemcheckbox
  menuitemradio meter navigation note option paragraph presentation progressbar radio radiogroup region row rowgroup rowheader
  scrollbar search searchbox separator slider spinbutton status strong subscript suggestion superscript switch tab table tablist
  tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`.split(/\s+/),
);
const NAMED_BY_CONTENT = new Set(
  "button cell columnheader gridcell heading link menuitem option row rowheader tab treeitem".split(" "),
);

/** @param {Element} element */
function roleOf(element) {
  const role = library().getRole(element);
  if (role) return SYNONYMS.get(role) ?? role;
  // The standard gives these none, but Chromium does, and so do other test tools.
  if (element instanceof HTMLInputElement) {
    return element.type === "hidden" ? null : element.type === "file" ? "button" : "textbox";
  }
  return element.localName === "p" ? "paragraph" : null;
}

/** @param {Element} element */
function nameOf(element) {
  const name = library().computeAccessibleName(element, {
    computedStyleSupportsPseudoElements: true,
  });
  // Icon fonts draw from the private use area, which nobody would type as part of a name.
  return normalize(name.replace(/[\ue000-\uf8ff]/g, "") || (element.getAttribute("placeholder") ?? ""));
}

/** @param {Element} element */
function isExposed(element) {
  const line = lineage(element);
  if (line.some((at) => at.getAttribute("aria-hidden") === "true")) return false;
  const boxed = line.find(
    (at) => !at.matches("option, optgroup") && getComputedStyle(at).display !== "contents",
  );
  return boxed?.checkVisibility({ visibilityProperty: true }) ?? false;
}

/**
 * Computing a name reads styles and is slow, so most elements are ruled out by their own text.
 *
 * @param {Element} element
 * @param {string} name in lower case
 */
function cannotBeNamed(element, name) {
  if (element.hasAttribute("aria-labelledby")) return false;
  const label = element.getAttribute("aria-label")?.trim();
  const own = label || (element.firstChild instanceof Text ? element.firstChild.data : "");
  if (name.includes(normalize(own.replace(/[\ue000-\uf8ff]/g, "")).toLowerCase())) return false;
  // Reading `labels` searches the document, so it is done only where a label can exist.
  return Boolean(label) || !((element.id || element.closest("label")) && labelled().has(element));
}

/** @type {Set<Element | null> | undefined} */
let labelledNow;

function labelled() {
  labelledNow ??= new Set(selectAll(document, "label").map((label) => /** @type {HTMLLabelElement} */ (label).control));
  return labelledNow;
}

/**
 * @param {import("./dom.js").Root} scope
 * @param {string} role
 * @param {import("./text.js").Matcher} [name]
 * @param {string} [wholeName] the name, where it must match as a whole
 */
function byRole(scope, role, name, wholeName) {
  const wanted = SYNONYMS.get(role) ?? role;
  // A misspelt role would match nothing, and so pass every isHidden.
  if (!ROLES.has(wanted) && !/^(doc|graphics)-/.test(wanted) && selectAll(document, `[role~="${CSS.escape(wanted)}" i]`).length === 0) {
    throw new Error(`"${role}" is not an ARIA role, such as button, link, textbox, checkbox, combobox, heading or listitem.`);
  }
  const quickName = NAMED_BY_CONTENT.has(wanted) && wholeName && normalize(wholeName).toLowerCase();
  labelledNow = undefined;
  return selectAll(scope, "[role], :not(div, span)").filter(
    (element) =>
      roleOf(element) === wanted &&
      !(quickName && cannotBeNamed(element, quickName)) &&
      isExposed(element) &&
      (!name || name.test(nameOf(element))),
  );
}

/**
 * @param {import("./dom.js").Root} scope
 * @param {import("./text.js").Matcher} wanted
 */
function byLabel(scope, wanted) {
  const inScope = (/** @type {Element} */ element) => !(scope instanceof Element) || lineage(element).includes(scope, 1);
  const controls = selectAll(scope.ownerDocument ?? scope, "label").flatMap((label) => {
    // The options of a wrapped select, or the content of a wrapped textarea, are not label text.
    const text = [...label.childNodes].filter((node) => !/^(SELECT|TEXTAREA)$/.test(node.nodeName)).map(textOf).join("");
    const control = wanted.test(text) && /** @type {HTMLLabelElement} */ (label).control;
    return control && inScope(control) ? [control] : [];
  });
  const named = selectAll(scope, "[aria-label], [aria-labelledby]").filter((element) => {
    const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
    const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
    const texts = ids.flatMap((id) => root.getElementById(id) ?? []).map(textOf);
    const labels = texts.length ? [...texts, texts.join(" ")] : [element.getAttribute("aria-label") ?? ""];
    return labels.some(wanted.test);
  });
  return [...controls, ...named];
}

module.exports = { roleOf, nameOf, isExposed, byRole, byLabel };
