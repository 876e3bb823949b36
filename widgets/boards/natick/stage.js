// @ts-check
// Beside the island: the dice, trades or regions that go with what is asked or told.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveButton, moveProps, movesOf, wayOnward } from "../../core/parts.js";
import { backButton } from "../../table/story.js";
import { market, offer } from "./market.js";
import { RESOURCES, resourceOf } from "./pieces.js";
import { choosing, dividing, lying } from "./trays.js";

/** @type {(table: Table, move: string, art: string, ...words: unknown[]) => object} */
const choice = (table, move, art, ...words) =>
  h(
    "button.nk-choice.cl-row.cl-slip",
    { key: move, ...moveProps(table, move, "cl-paper-part"), says: null },
    drawing(art),
    h("span", words),
  );

/**
 * The regions to pick from, in a column for each resource.
 * @param {Table} table
 */
function regions(table) {
  /** @type {string[]} */
  const stack = table.view.stack;
  const tile = (/** @type {string} */ id) => choice(table, `pick:${id}`, `region-${id}`, table.catalog.cards[id].name);
  const column = (/** @type {string} */ resource) =>
    h("div", stack.filter((id) => resourceOf(id) === resource).map(tile));
  return h("div.nk-stack", RESOURCES.map(column));
}

/** @param {Table} table */
function scouting(table) {
  const names = table.view.stack.map((/** @type {string} */ id) => table.catalog.cards[id].name);
  return [
    choice(
      table,
      "draw",
      "region-gap",
      h("b", tr("Draw the top region")),
      ` ${tr("Free: 1 of {count}, by luck.", { count: names.length })}`,
    ),
    choice(
      table,
      "scout",
      "spyglass",
      h("b", tr("Hire a scout")),
      ` ${tr("Pay, then pick: {list}.", { list: names.join(", ") })}`,
    ),
  ];
}

/** @param {Table} table */
const events = (table) =>
  movesOf(table, "event").map((move) =>
    choice(table, move, move.replace("event:", "die-"), h("b", table.ask?.moves[move])),
  );

/** @type {Record<string, (table: Table) => unknown>} */
const STAGES = {
  "opening-region": regions,
  search: regions,
  divide: dividing,
  choose: choosing,
  "event-order": events,
  build: market,
  trade: market,
  give: offer,
  ask: offer,
  answer: offer,
  scout: scouting,
};

/** @param {Table} table */
export function stage(table) {
  const shown = table.line?.rule === "player-trade" ? offer : (STAGES[table.ask?.kind ?? ""] ?? lying);
  return h("div.nk-table.cl-stack.cl-small", shown(table));
}

/**
 * Ending the turn is not the obvious thing to do while something can be built.
 * @param {Table} table
 */
export function buttons(table) {
  const kind = table.ask?.kind ?? "";
  const trading = STAGES[kind] === market && table.view.options.trading;
  return [
    backButton(table, ["give", "ask", "buy"]),
    trading && button({ key: "offer", ...moveProps(table, "offer"), says: null }, tr("Make an offer")),
    ["accept", "decline"].map((move) => moveButton(table, move)),
    wayOnward(table, "done", kind !== "build"),
  ];
}
