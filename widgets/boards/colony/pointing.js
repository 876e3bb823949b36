// @ts-check
// What the player has picked up and is pointing at, and what it would do.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { moveProps, movesOf, sentence } from "../../core/parts.js";

/**
 * @typedef {object} Picked
 * @property {string} [source] the card or part that is waiting for a target
 * @property {string} [move] the move under the pointer or the focus, whose preview is shown
 * @property {string} [about] the card or part under the pointer or the focus
 * @property {string} [tapped] the move that a finger has touched once
 */

let byTouch = false;

/** @type {(table: Table) => Picked} */
export const picked = (table) => (table.ask && table.picked) || {};

/**
 * What the rules say that a move would do.
 * @type {(table: Table, move?: string) => Json}
 */
export const preview = (table, move = picked(table).move) => table.ask?.previews[move ?? ""];

/**
 * The start of the moves that aim a card or a part at a ship.
 * @type {(table: Table, id: string) => string}
 */
export const aimVerb = (table, id) => `${"tier" in table.catalog.cards[id] ? "use-on" : "play-on"}:${id}`;

/** @type {(table: Table, id: string) => string[]} */
export const aims = (table, id) => movesOf(table, aimVerb(table, id));

/** @type {(now: number, after: number) => unknown} */
export const figure = (now, after) =>
  h("b", { class: after > now ? "cy-up" : after < now && "cy-down" }, after === now ? now : `${now}\u2192${after}`);

/**
 * Props that show a move's preview, or the words of a card, on hover and on focus.
 * @type {(table: Table, about: string, move?: string) => object}
 */
export function pointProps(table, about, move) {
  if (!table.ask) return {};
  const now = picked(table);
  const point = (/** @type {Picked} */ at) => {
    if (!byTouch && (at.about !== now.about || at.move !== now.move)) table.pick({ source: now.source, ...at });
  };
  const byPointer = (/** @type {Picked} */ at) => (/** @type {PointerEvent} */ event) => {
    byTouch = event.pointerType === "touch";
    point(at);
  };
  // A card that slides under a resting pointer is not being pointed at, so it takes a movement.
  return {
    onpointermove: byPointer({ about, move }),
    onpointerdown: byPointer({ about, move }),
    onpointerleave: byPointer({}),
    onfocus: () => point({ about, move }),
    onkeydown: () => {
      byTouch = false;
    },
  };
}

/**
 * Props for a piece that plays a move. A finger cannot hover, so its first tap shows what the second will do.
 * @type {(table: Table, about: string, move: string) => Json}
 */
export function playProps(table, about, move) {
  const { source, tapped } = picked(table);
  const props = moveProps(table, move, tapped === move && "is-tapped");
  if (preview(table, move)) props.says += ` ${preview(table, move).text}`;
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (!byTouch || table.ask?.kind !== "turn") return table.play(move, event);
    // Two quick taps are meant, unlike a double click.
    if (tapped === move) return table.play(move, /** @type {MouseEvent} */ ({ currentTarget: event.currentTarget }));
    table.pick({ source: source === about ? source : undefined, about, move, tapped: move });
    if (!table.may(move)) table.play(move, event);
  };
  return { ...props, ...pointProps(table, about, move), onclick };
}

/**
 * Props for a piece that has several targets, which a click brings into the place of the hand.
 * @type {(table: Table, id: string) => Json}
 */
export const aimProps = (table, id) => ({
  class: aims(table, id).includes(table.hint ?? "") && "is-hint",
  "data-reveals": aims(table, id).join(" "),
  ...pointProps(table, id),
  onclick: (/** @type {MouseEvent} */ event) => {
    const frame = /** @type {Element} */ (event.currentTarget).closest(".cl-frame");
    table.pick({ source: id });
    const first = /** @type {HTMLElement | null | undefined} */ (frame?.querySelector(".cy-target.is-legal"));
    if (event.detail === 0) first?.focus({ preventScroll: true });
  },
});

/**
 * The preview of the move that is pointed at, or else the words of the card or part.
 * @param {Table} table
 */
export function caption(table) {
  const { about = "", move = "", tapped } = picked(table);
  const [face, foreseen] = [table.catalog.cards[about], preview(table)];
  const confirm = tapped && table.may(tapped) ? `${tr("Tap it again to confirm:")} ` : "";
  const lead = foreseen || confirm ? confirm + table.ask?.moves[move] : face?.name;
  return face && h("p.cy-caption.cl-slip.cl-paper-part", h("b", sentence(lead)), " ", (foreseen ?? face).text);
}
