// Text as a reader would copy it. Unlike innerText it needs no layout, and works when folded away.
const BLOCK = /^(p|div|li|ul|ol|pre|h[1-6]|tr|table|blockquote|section|article|summary|details|d[ltd]|hr)$/;
const SILENT = /^(style|script|template)$/;

/**
 * @param {Iterable<Node>} nodes
 * @param {(element: Element) => boolean} [skips]
 */
function proseOf(nodes, skips) {
  /** @type {string[]} */
  const pieces = [];
  let onNewLine = true;
  let breakDue = false;

  /** @param {string} text */
  function write(text) {
    if (!text || (breakDue && !text.trim())) return;
    if (breakDue && !onNewLine) pieces.push("\n");
    pieces.push(text);
    breakDue = false;
    onNewLine = text.endsWith("\n");
  }

  /** @param {Node} node */
  function visit(node) {
    if (node instanceof Text) return write(node.data);
    if (!(node instanceof Element) || SILENT.test(node.localName) || skips?.(node)) return;
    if (node.localName === "br") return write("\n");
    const block = BLOCK.test(node.localName);
    breakDue ||= block;
    // Monaco draws each space as a non-breaking one.
    if (node.classList.contains("view-line")) write((node.textContent ?? "").replaceAll("\u00a0", " "));
    else for (const child of childrenOf(node)) visit(child);
    if (/^t[dh]$/.test(node.localName) && node.nextElementSibling) write("\t");
    breakDue ||= block;
  }

  for (const node of nodes) visit(node);
  return pieces.join("");
}

/**
 * @param {Element} element
 * @returns {Iterable<Node>}
 */
function childrenOf(element) {
  const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return slotted.length > 0 ? slotted : (element.shadowRoot ?? element).childNodes;
}

/** @param {Element} element */
function textIn(element) {
  return proseOf(childrenOf(element));
}

module.exports = { proseOf, textIn };
