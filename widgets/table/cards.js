// Cards, large and small, and the decks that they come from.

import { drawing } from "../art/pen.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icon.js";
import { tr } from "../core/language.js";
import { moveProps, opensCard } from "../core/parts.js";
import { hardWords } from "../core/words.js";

/** The hard words on a card. */
export const cardWords = (table, face) =>
  hardWords(table.catalog.glossary, `${face.name}. ${face.kindName}. ${face.text}`);

export const kindClass = (face) => `cl-kind-${face.kind.split(" ")[0]}`;

/** `words` may mark up the name and the text. */
export const cardFace = (face, words = (text) => text) => [
  h("span.cl-card-art", drawing(face.icon)),
  h("span.cl-card-kind.cl-clipped", face.kindName),
  h("span.cl-card-name", words(face.name)),
  h("span.cl-card-text", words(face.text)),
];

/** Props for a card that is one of several to be played at once. `piece` tells it from its copies. */
function selectProps(table, move, piece) {
  const pressed = String(table.selected.has(piece));
  return { ...moveProps(table, move), "aria-pressed": pressed, onclick: () => table.select(piece, move) };
}

/**
 * A full-size card. Clicking it tries `move`, and `verb` says what that does; without a move it opens the card.
 * `choices` are buttons for its foot, where a card has several uses, and `when` says when an idle card works.
 * `copies` makes it a stack, and `copy` numbers it among its like. `face` replaces what is drawn on it.
 */
export function card(table, id, { move, verb, choices, onclick, copies, copy = 0, when, face, classes } = {}) {
  const facts = table.catalog.cards[id];
  const legal = table.may(move);
  const selecting = legal && move.startsWith(`${table.several?.verb}:`);
  const selected = selecting && table.selected.has(`${id} ${copy}`);
  const plain = onclick ? { onclick } : opensCard(table, id);
  const props = selecting ? selectProps(table, move, `${id} ${copy}`) : move ? moveProps(table, move) : plain;
  const foot = legal
    ? h("span.cl-card-verb", selected ? [icon("check"), ` ${tr("Selected")}`] : selecting ? tr("Select") : verb)
    : when && !choices && h("span.cl-card-when", when);
  return h(
    "div.cl-card",
    { key: id, class: [kindClass(facts), (legal || choices) && "is-lit", selected && "is-selected", classes].flat() },
    h("button.cl-card-face", props, face ?? cardFace(facts), foot),
    copies > 1 && h("span.cl-card-copies", `\u00d7${copies}`),
    choices && h("span.cl-card-choices", choices),
    aboutButton(table, id),
  );
}

/** How many of the same card come before the one at `place`, for `card`. */
export const copyAt = (ids, place) => ids.slice(0, place).filter((id) => id === ids[place]).length;

/** A small card, which opens when clicked. `mark` says in words or figures what `state` shows in color. */
export function tile(table, id, { mark, state } = {}) {
  const face = table.catalog.cards[id];
  return h(
    "button.cl-tile.cl-row.cl-stack.cl-slip.cl-small",
    { key: id, class: [kindClass(face), state && `is-${state}`], ...opensCard(table, id) },
    drawing(face.icon),
    h("b.cl-tile-name.cl-name", face.name),
    mark && h("b.cl-tile-mark", mark),
  );
}

/** Small cards in a row, or null if there are none. `marks(id, place)` is as for `tile`. */
export function tiles(table, ids, marks) {
  const cards = ids.map((id, place) => tile(table, id, marks?.(id, place)));
  return cards.length ? h("div.cl-tiles.cl-centered.cl-wrap", cards) : null;
}

/** The small button on a card's corner that opens it. It is no tab stop: see keys.js. */
export const aboutButton = (table, id) =>
  h(
    "button.cl-card-about",
    { tabindex: -1, "aria-label": tr("About {name}", { name: table.catalog.cards[id].name }), ...opensCard(table, id) },
    icon("info"),
  );

/**
 * A function that flies a copy of a card to the board's `[data-pile]`, or else into the scene. It waits for Python's
 * answer, which a frame of animation would hold up.
 */
export function flightOf(piece) {
  const [flying, frame] = [piece.closest(".cl-card"), piece.closest(".cl-frame")];
  const target = frame.querySelector("[data-pile]") ?? frame.querySelector(".cl-scene");
  const picture = flying?.querySelector(".cl-card-art");
  if (!picture || !target || matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  const [from, to] = [picture, target].map((each) => each.getBoundingClientRect());
  const ghost = Object.assign(picture.cloneNode(true), { className: "cl-flying cl-fitted" });
  ghost.style.cssText = `left: ${from.x}px; top: ${from.y}px; width: ${from.width}px; height: ${from.height}px`;
  const way = `${to.x - from.x + (to.width - from.width) / 2}px ${to.y - from.y + (to.height - from.height) / 2}px`;
  return () => {
    document.body.append(ghost);
    const flight = ghost.animate(
      { translate: way, scale: 0.5, opacity: [1, 1, 0] },
      { duration: 450, easing: "ease-in" },
    );
    flight.onfinish = flight.oncancel = () => ghost.remove();
  };
}
