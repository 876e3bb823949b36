// @ts-check
// The way to end a turn, and what lies at the foot of the scene: the cards in play, or a choice that interrupts them.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { listed, tr } from "../../core/language.js";
import { button, icon, moveButton, movesOf, revealer, unseen, wayOnward } from "../../core/parts.js";
import { card, tiles } from "../../table/cards.js";
import { cardRow, die, floor, goods, stall } from "../../table/layout.js";
import { offerButtons } from "../../table/story.js";
import { colony } from "./colony.js";
import { ENDING, TRADING, target, unfed } from "./worker.js";

/** @param {Table} table */
function endButton(table) {
  const moves = movesOf(table, "end");
  if (!moves.length || table.picked === ENDING) return null;
  const stored = moves.length - 1;
  const words = stored ? tr("End turn, store {stored} Food", { stored }) : tr("End turn");
  /** @type {(hidden: string[], ...children: unknown[]) => object} */
  const reveal = (hidden, ...children) =>
    revealer(table, hidden, { key: "reveal", onclick: () => table.pick(ENDING) }, children);
  if (unfed(table).length) return reveal(moves, icon("triangle-alert"), tr("End turn"));
  return [
    wayOnward(table, moves[stored], !table.view.ready.length, words),
    stored > 0 && reveal(moves.slice(0, -1), unseen(tr("Store")), tr("Less")),
  ];
}

/** @param {Table} table */
export const buttons = (table) => [
  offerButtons(table, ["team", "give", "ask"]),
  moveButton(table, "done"),
  endButton(table),
  [ENDING, TRADING].includes(table.picked) &&
    button({ class: "is-main", onclick: () => table.pick(null) }, tr("Go back")),
];

/** @param {Table} table */
function partners(table) {
  const { catalog, view } = table;
  /** @type {(title: string, start: string) => unknown} */
  const group = (title, start) => {
    const names = movesOf(table, start).map((move) =>
      moveButton(table, move, catalog.players[Number(move.split(":").at(-1))].name),
    );
    return names.length > 0 && stall("scales", title, names);
  };
  const byWorker = [...new Set(view.ready)].map((id) =>
    group(tr("Send the {name} to", { name: catalog.cards[id].name }), `offer:${id}`),
  );
  return [group(tr("Free trade with"), "free-offer"), byWorker];
}

/** @param {Table} table */
function ending(table) {
  if (!unfed(table).length) {
    const ways = movesOf(table, "end").map((move, stored) => moveButton(table, move, tr("{stored} Food", { stored })));
    return stall("granary", tr("End the turn, and store"), ways);
  }
  const names = listed(unfed(table).map(({ name }) => tr("your {name}", { name })));
  const ways = movesOf(table, "end").map((move, stored) =>
    moveButton(table, move, stored ? tr("End anyway, store {stored} Food", { stored }) : tr("End anyway")),
  );
  return h(
    "div",
    { role: "alert" },
    stall(
      "empty-bowl",
      tr("If you end your turn now, {names} will {count:?starve|starve}, and be lost for good.", {
        names,
        count: unfed(table).length,
      }),
      ways,
    ),
  );
}

/**
 * A row of small cards, one for each move that starts so and ends so.
 * @type {(table: Table, title: string, verb: string, words: string, place?: string) => unknown}
 */
function choice(table, title, verb, words, place = "") {
  const moves = movesOf(table, verb).filter((move) => move.endsWith(place));
  return (
    moves.length > 0 &&
    stall(
      null,
      title,
      moves.map((move) => target(table, move.split(":")[1], move, words)),
    )
  );
}

/** @type {(table: Table, ids: string[]) => unknown} */
const goodsOf = (table, ids) => goods(ids, (/** @type {string} */ id) => table.catalog.cards[id]);

/** @param {Table} table */
function offer(table) {
  const wishes = movesOf(table, "ask").map((move) => {
    const face = table.catalog.cards[move.slice(4)];
    return moveButton(table, move, drawing(face.icon), face.name);
  });
  const { give, ask } = table.view.offer;
  if (wishes.length) return stall(null, tr("Ask for"), goodsOf(table, ask), wishes);
  return [
    give.length > 0 && stall(null, tr("Offered"), goodsOf(table, give)),
    ask.length > 0 && stall(null, tr("Asked in return"), goodsOf(table, ask)),
  ];
}

/** @type {Record<string, (table: Table) => unknown>} */
const INTERRUPTIONS = {
  [ENDING]: ending,
  [TRADING]: partners,
  "witch-trials": (table) => choice(table, tr("In your discard pile"), "accuse", tr("Lose"), ":discards"),
  arms: (table) => [
    choice(table, tr("In play"), "trash", tr("Trash"), ":play"),
    choice(table, tr("In your discard pile"), "trash", tr("Trash"), ":discards"),
  ],
  scout: (table) =>
    cardRow(
      "div",
      movesOf(table, "take").map((move) =>
        card(table, move.slice(5), /** @type {object} */ ({ move, verb: tr("Gain") })),
      ),
    ),
  team: (table) => [
    choice(table, tr("Waiting for a job"), "send", tr("Send")),
    table.view.team.length > 0 && stall("farmland", tr("Going to the Farmland"), goodsOf(table, table.view.team)),
  ],
  give: offer,
  ask: offer,
  answer: offer,
};

/**
 * The cards behind a line of the story, if it has any.
 * @type {Board["drawn"]}
 */
export function drawn(table, line) {
  const { data, sentence } = /** @type {{ data: Json, sentence: string }} */ (line);
  /** @type {string[]} */
  const cards = data.cards ?? [data.card, data.lost, data.gained].flat().filter(Boolean);
  const kinds = [...new Set(cards)];
  return tiles(table, kinds, (/** @type {string} */ id) => {
    if (sentence === "struck" && (data.cards || id === data.lost)) return { state: "harm", mark: tr("lost") };
    const gained = (data.gained ?? []).filter((/** @type {string} */ each) => each === id).length;
    return gained ? { state: "gain", mark: `+${gained}` } : {};
  });
}

/** @param {Table} table */
export function stage(table) {
  const { line, picked, ask } = table;
  if (line) return floor(line.data.roll && die(line.data.roll), drawn(table, line));
  return floor((INTERRUPTIONS[picked] ?? INTERRUPTIONS[ask?.kind ?? ""] ?? colony)(table));
}
