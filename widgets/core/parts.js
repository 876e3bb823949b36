// Buttons and words, for boards and pages. `table` is what shell.js gives a board.

import { h } from "./dom.js";
import { tr } from "./language.js";
import { marked, tied, wordButton } from "./words.js";

export { icon } from "./icon.js";

/** Words for what the eye takes from a picture or a tooltip. Unlike those, they are translated and read aloud. */
export const unseen = (words) => h("span.cl-unseen", ` ${words} `);

/** An element, as `h` describes it, with a tooltip whose words are in its text as well. */
export const tipped = (selector, title, props, ...children) =>
  h(selector, { ...props, title }, children, unseen(title));

export const signed = (number) => (number < 0 ? `\u2212${-number}` : `+${number}`);

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Words with a period after them, unless they end in a mark of their own, as "Why Did We Leave?" does. */
export const sentence = (words) => (/[.?!\u2026]$/.test(words) ? words : `${words}.`);

/** The cards that are left when others are taken out, one for one. */
export function without(ids, others) {
  const left = [...ids];
  for (const id of others) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return left;
}

export const button = (props, ...children) => h("button.cl-button", props, children);

/** Props for a button that sends `message` to Python through a table or a sheet. It stands out if it is `main`. */
export const sends = (through, message, main) => ({ class: main && "is-main", onclick: () => through.send(message) });

export const opensCard = (table, card) => ({ onclick: () => table.open({ card }) });

const row = (cells) => h("tr", cells);

/** A table from rows of cells. `head` is one such row, or nothing. */
export const grid = (selector, head, rows) => h(selector, head && h("thead", row(head)), h("tbody", rows.map(row)));

/** Props for anything that plays a move. An illegal one is sent too, so that the rules can say why not. */
export function moveProps(table, move, ...classes) {
  const legal = table.may(move);
  return {
    class: [...classes, legal ? "is-legal" : "is-refused", table.hint === move && "is-hint"],
    "data-move": move,
    says: legal && sentence(table.ask.moves[move]),
    onclick: (event) => table.play(move, event),
  };
}

/** A button that brings `moves` into sight, and takes the hint for any of them. */
export function revealer(table, moves, props, ...children) {
  const hinted = moves.includes(table.hint);
  return button({ ...props, class: hinted && "is-hint", "data-reveals": moves.join(" ") }, children);
}

/** A button for a move, if it is legal. "done" is the way onward, and stands out. */
export const moveButton = (table, move, ...children) => wayOnward(table, move, move === "done", ...children);

/** A button for a move, if it is legal, which stands out if it is the `main` one. */
export function wayOnward(table, move, main, ...children) {
  if (!table.may(move)) return null;
  const props = { key: move, ...moveProps(table, move, main && "is-main") };
  return children.length ? button(props, children) : button({ ...props, says: null }, table.ask.moves[move]);
}

export const why = (table, rule, line, props) =>
  h(
    "button.cl-why",
    {
      ...props,
      "aria-label": tr("Why? {title}", { title: table.catalog.rules[rule]?.title ?? "" }),
      onclick: () => table.open({ rule, line }),
    },
    tr("Why?"),
  );

/** A text whose hard words say what they mean when tapped. */
export const explained = (table, text, props) =>
  tied(
    marked(table.catalog.glossary, text, (words, { word, meaning }) =>
      wordButton(words, { ...props, onclick: () => table.say(`${capital(word)}: ${meaning}`) }),
    ),
  );

/** The legal moves that start with a verb, or with a verb and some of its arguments. */
export const movesOf = (table, start) =>
  Object.keys(table.ask?.moves ?? {}).filter((move) => move.startsWith(`${start}:`));
