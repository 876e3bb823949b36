// @ts-check
// What the two boards that are set in space share: pieces over the scene, a hand of any size, and the piles.

import { drawing } from "../art/pen.js";
import { h } from "../core/dom.js";
import { handStrip } from "../table/layout.js";

/**
 * Spots that lie over the scene, or in a list under it where the frame is too narrow for a finger to find them.
 * @type {(table: Table, label: string, ...spots: unknown[]) => unknown}
 */
export const overScene = ({ scene }, label, ...spots) =>
  scene &&
  h(
    "div.sp-over",
    { style: `--shape: ${scene.width / scene.height}` },
    h("div.sp-pieces.cl-over-plate", { role: "group", "aria-label": label }, spots),
  );

/**
 * The hand, in rows of equal length.
 * @param {Table} table
 * @param {unknown[]} cards
 * @param {number[]} wide the most cards that go in one row, in two and so on
 * @param {number[]} narrow the same, in a notebook's cell
 */
export function evenHand(table, cards, wide, narrow) {
  const rows = (/** @type {number[]} */ most) => 1 + most.filter((each) => cards.length > each).length;
  const style = `--wide: ${Math.ceil(cards.length / rows(wide))}; --narrow: ${Math.ceil(cards.length / rows(narrow))}`;
  const classes = [`is-wide-${rows(wide)}`, `is-narrow-${rows(narrow)}`];
  return h("div.sp-hand", { style, class: classes }, handStrip(table, null, cards));
}

/** @type {(table: Table, art: string, words: string, figure: unknown, opened: object, alarm?: boolean) => unknown} */
export const pile = (table, art, words, figure, opened, alarm) =>
  h(
    "button.sp-pile.cl-row.cl-small",
    { class: alarm && "is-alarm", onclick: () => table.open(opened) },
    drawing(art),
    h("span", `${words} `, h("b", figure)),
  );
