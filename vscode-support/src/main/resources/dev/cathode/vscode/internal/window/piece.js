// Finds a piece of a part, for Piece.java.
const { defineSearchInPart } = require("../../../page/query.js");

defineSearchInPart("piece", (part, css) => [...part.querySelectorAll(css)], (_, css) => `Nothing in it matched ${css}`);
