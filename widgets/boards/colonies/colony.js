// @ts-check
// The cards in play: who waits for a job, and the Lands and Threats that they can be sent to.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveButton, movesOf, opensCard, revealer } from "../../core/parts.js";
import { stall } from "../../table/layout.js";
import { allCards } from "./hand.js";
import { pickedWorker, pickProps, TRADING, target } from "./worker.js";

/** @type {(ids: string[], id: string) => string} */
function times(ids, id) {
  const count = ids.filter((each) => each === id).length;
  return count > 1 ? `\u00d7${count} ` : "";
}

/** @param {Table} table */
function crew(table) {
  /** @type {string[]} */
  const ready = table.view.ready;
  const person = (/** @type {string} */ id) => {
    const { icon, name } = table.catalog.cards[id];
    const props = table.ask?.kind === "turn" ? pickProps(table, id) : opensCard(table, id);
    const doing = h("small", ` ${times(ready, id)}${id === pickedWorker(table) ? tr("is next") : tr("waits")}`);
    const words = h("span", h("b.cl-name", name), doing);
    return h("button.co-piece.cl-row.cl-small", { key: id, ...props }, drawing(icon), words);
  };
  return ready.length > 0 && h("div.co-crew.cl-stall", h("b", tr("Fed people")), [...new Set(ready)].map(person));
}

/**
 * Each card in play, with the jobs that it offers to the picked worker, or else with who works there.
 * @param {Table} table
 */
function inPlay(table) {
  const { view, catalog } = table;
  const worker = pickedWorker(table);
  /** @type {string[]} */
  const cards = [...view.played, ...Array(view.colonies[view.active].livestock).fill("livestock")];
  /** @type {[string, string][]} */
  const jobs = view.jobs;
  const pieces = [...new Set(cards)].map((id) => {
    const uses = [
      [`work:${worker}:${id}`, tr("Work")],
      [`combat:${worker}:${id}:play`, tr("Fight")],
      [id === "coast" ? `ship:${worker}` : "", tr("Ship")],
    ].filter(([move]) => table.may(move));
    const workers = jobs.filter(([, job]) => job === id).map(([who]) => catalog.cards[who].name);
    if (uses.length) return uses.map(([move, verb]) => target(table, id, move, verb));
    return target(
      table,
      id,
      undefined,
      workers.length > 2 ? tr("{count} at work", { count: workers.length }) : workers.join(", ") || times(cards, id),
    );
  });
  return cards.length > 0 && h("div.co-played.cl-stall", { role: "group", "aria-label": tr("In play") }, pieces);
}

/**
 * Moves that belong to no one card.
 * @param {Table} table
 */
function otherMoves(table) {
  const offers = [...movesOf(table, "offer"), ...movesOf(table, "free-offer")];
  const trade = { key: "trade", onclick: () => table.pick(TRADING) };
  const moves = [
    moveButton(table, "team", drawing("coins"), tr("Farm together for Wealth")),
    offers.length > 0 && revealer(table, offers, trade, drawing("scales"), tr("Trade")),
    ...movesOf(table, "cannibalize").map((move) =>
      moveButton(table, move, tr("Cannibalism: {name}", { name: table.catalog.cards[move.split(":")[1]].name })),
    ),
  ].filter(Boolean);
  return moves.length > 0 && h("div.co-other.cl-stall", moves);
}

/**
 * A colony whose turn it is not has nothing in play, so all of its cards can be opened instead.
 * @param {Table} table
 */
export function colony(table) {
  const { view, seat, catalog } = table;
  if (seat === view.active) return [crew(table), inPlay(table), otherMoves(table)];
  const [title, cards] = [
    tr("All the cards of {name}", { name: catalog.players[seat].name }),
    allCards(view.colonies[seat]),
  ];
  return (
    seat !== view.seat &&
    !table.line &&
    stall(
      "cards",
      title,
      button({ onclick: () => table.open({ title, cards }) }, tr("See all {count}", { count: cards.length })),
    )
  );
}
