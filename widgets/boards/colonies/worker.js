// @ts-check
// A job is two clicks at most: a fed worker, who is picked for you, and where they go.
// `table.picked` is a worker, or one of the three below.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { moveProps, opensCard, tipped } from "../../core/parts.js";
import { aboutButton } from "../../table/cards.js";

const NOBODY = "nobody";
export const TRADING = "trading";
export const ENDING = "ending";

const JOBS = ["work", "ship", "explore", "buy", "reproduce", "combat"];

/** @type {(table: Table) => Protocol.Card[]} */
export const unfed = ({ view, catalog }) =>
  view.hand
    .map((/** @type {string} */ id) => catalog.cards[id])
    .filter((/** @type {Protocol.Card} */ face) => face.kind === "population");

/**
 * The worker that a move sends, if it sends one.
 * @param {string} move
 */
function workerOf(move) {
  const [verb, worker] = move.split(":");
  return JOBS.includes(verb) ? worker : null;
}

/**
 * The one that the player picked, or the hint's, or else the last one fed.
 * @type {(table: Table) => string | null}
 */
export function pickedWorker({ ask, picked, hint, view, catalog }) {
  if (ask?.kind !== "turn" || picked === NOBODY) return null;
  if (catalog.cards[picked]) return picked;
  return (hint && workerOf(hint)) ?? view.ready.at(-1) ?? null;
}

/**
 * Props for a button that picks a worker. `data-reveals` lists the moves that it brings into sight.
 * @param {Table} table
 * @param {string} worker
 */
export function pickProps(table, worker) {
  const moves = Object.keys(table.ask?.moves ?? {});
  const picked = pickedWorker(table) === worker;
  const isLand = (/** @type {string} */ move) =>
    move.startsWith("play:") && table.catalog.cards[move.slice(5)].kind === "land";
  return {
    "aria-pressed": String(picked),
    "data-reveals": moves.filter(picked ? isLand : (move) => workerOf(move) === worker).join(" "),
    onclick: () => table.pick(picked ? NOBODY : worker),
  };
}

/**
 * A small card that plays a move, or says why it cannot. With no move to try, it opens.
 * @type {(table: Table, id: string, move?: string, verb?: string) => object}
 */
export function target(table, id, move, verb) {
  const face = table.catalog.cards[id];
  const tries = table.ask && move;
  const props = tries ? moveProps(table, move) : opensCard(table, id);
  return h(
    "div.co-target",
    { key: `${id} ${verb}`, class: `cl-kind-${face.kind}` },
    tipped(
      "button.co-piece.cl-row.cl-small",
      face.text,
      props,
      drawing(face.icon),
      h("span", h("b.cl-name", face.name), verb && h("small", ` ${verb}`)),
    ),
    tries && aboutButton(table, id),
  );
}
