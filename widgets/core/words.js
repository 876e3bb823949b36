// Finds the glossary's hard words in a text, so that they can be tapped.

import { h } from "./dom.js";

const finders = new WeakMap();

function finder(glossary) {
  if (!finders.has(glossary)) {
    const entries = new Map(
      glossary.flatMap(([meaning, ...forms]) => forms.map((form) => [form.toLowerCase(), { word: forms[0], meaning }])),
    );
    const longestFirst = [...entries.keys()].sort((a, b) => b.length - a.length);
    const either = longestFirst.map((form) => form.replace(/[^\p{L}\d ]/gu, ".")).join("|") || "(?!)";
    finders.set(glossary, { entries, pattern: new RegExp(`(?<![\\p{L}-])(${either})(?![\\p{L}-])`, "iu") });
  }
  return finders.get(glossary);
}

/** The text in pieces. The first use of a hard word that is not yet `seen` becomes `mark(its words, its entry)`. */
export function marked(glossary, text, mark, seen = new Set()) {
  const { entries, pattern } = finder(glossary);
  return text.split(pattern).map((piece, place) => {
    const entry = place % 2 && entries.get(piece.toLowerCase());
    if (!entry || seen.has(entry.word)) return piece;
    seen.add(entry.word);
    return mark(piece, entry);
  });
}

const OPENING = /[(\u201c]+$/;
const CLOSING = /^[).,;:?!\u201d]+/;

/** A line may break on either side of a button, so each one among the pieces is tied to the marks that touch it. */
export function tied(pieces) {
  const marks = (piece, pattern) => (typeof piece === "string" && pattern.exec(piece)?.[0]) || "";
  const isButton = (piece) => piece?.tag === "button";
  return pieces.map((piece, place) => {
    const [before, after] = [pieces[place - 1], pieces[place + 1]];
    if (isButton(piece)) return h("span.cl-tied", marks(before, OPENING), piece, marks(after, CLOSING));
    if (typeof piece !== "string") return piece;
    const rest = isButton(before) ? piece.replace(CLOSING, "") : piece;
    return isButton(after) ? rest.replace(OPENING, "") : rest;
  });
}

/** The entries of the hard words in a text. */
export const hardWords = (glossary, text) => marked(glossary, text, (_, entry) => entry).filter((each) => each.word);

export const wordButton = (words, props) => h("button.cl-word", props, words);
