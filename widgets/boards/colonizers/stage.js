// @ts-check
// The chart, what lies over it, and the bench under it: the mission builder, or whatever interrupts it.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveButton, movesOf, revealer, wayOnward } from "../../core/parts.js";
import { tiles } from "../../table/cards.js";
import { floor, stall } from "../../table/layout.js";
import { offerButtons } from "../../table/story.js";
import { builder, loadAll } from "./builder.js";
import { cardChip, lookAt, sorted } from "./cards.js";
import { chart } from "./chart.js";
import { currentPlan } from "./plan.js";
import { onward, trays } from "./trade.js";

/** @type {(table: Table, ids: string[], ...words: unknown[]) => unknown} */
function laidOut(table, ids, ...words) {
  const chips = ids.map((id) => cardChip(table, id));
  return h("div.cz-bench.cl-centered.cl-small.cz-in-play", { key: "in-play" }, chips, h("p", words));
}

/**
 * The Event or Growth card in question, and any Backup Plans on top of it.
 * @type {(table: Table, ids: string[]) => unknown}
 */
function inPlay(table, ids) {
  const { name, text } = table.catalog.cards[ids[0]];
  return laidOut(table, ids, ids.length % 2 ? text : tr("{name} is stopped.", { name }));
}

/** @param {Table} table */
function bench(table) {
  const { ask, line, view } = table;
  const { cards, points, turns } = /** @type {Json} */ (line?.data ?? {});
  if (view.offer) return trays(table);
  if (cards && !line?.sentence.startsWith("quiet"))
    return laidOut(table, cards, points && !turns && tr("+{points} points", { points }));
  if (ask?.kind === "target") return inPlay(table, [String(ask.data.card)]);
  if (view.played.length) return inPlay(table, view.played);
  return view.seat === null ? h("div.cz-bench.cl-centered.cl-small") : builder(table);
}

/** @type {(table: Table, verb: string, title: string) => unknown} */
function rivals(table, verb, title) {
  const choice = (/** @type {string} */ move) => {
    const { name, color } = table.catalog.players[Number(move.split(":")[1])];
    return moveButton(table, move, drawing("sp-flag", color), name);
  };
  return movesOf(table, verb).length > 0 && stall(null, title, movesOf(table, verb).map(choice));
}

/** @param {Table} table */
function overChart(table) {
  const { ask, view } = table;
  /** @type {string[]} */
  const next = view.next_cards;
  if (ask?.kind === "probe")
    return next.map((id, place) => cardChip(table, id, tr("No. {number}", { number: place + 1 })));
  if (ask?.kind === "spy")
    return sorted(table, view.players[Number(ask.data.owner)].known).map((id) => cardChip(table, id));
  return table.picked?.trading ? rivals(table, "offer", tr("Trade with")) : rivals(table, "against", tr("Play it on"));
}

/** @param {Table} table */
export const stage = (table) => [chart(table), floor(overChart(table)), bench(table)];

/** @type {Board["drawn"]} */
export const drawn = (table, { data }) => tiles(table, data.cards ?? [data.card, data.negated].filter(Boolean));

/** @param {Table} table */
function tradeButton(table) {
  const offers = movesOf(table, "offer");
  if (offers.length < 2) return offers.length > 0 && moveButton(table, offers[0], tr("Trade"));
  const trading = Boolean(table.picked?.trading);
  const onclick = () => table.pick({ ...table.picked, trading: !trading });
  return revealer(table, offers, { key: "trade", "aria-expanded": String(trading), onclick }, tr("Trade"));
}

/** @param {Table} table */
export function buttons(table) {
  const { next_cards: next, players, seat } = table.view;
  const ready = movesOf(table, "launch").length > 0;
  const end = ready
    ? tr("End, no launch")
    : players[seat].hand_size > players[seat].hand_limit
      ? tr("End and discard")
      : tr("End turn");
  const peek = () => lookAt(table, "long-range-probe", tr("Still on top of the deck, the next card first:"), next);
  return [
    wayOnward(table, `launch:${currentPlan(table).planet}`, true, tr("Launch")),
    table.ask?.kind === "turn" && next.length > 0 && button({ key: "probe", onclick: peek }, tr("Probe")),
    tradeButton(table),
    onward(table),
    loadAll(table),
    offerButtons(table, ["give", "ask", "load", "target", "discard", "pay"]),
    wayOnward(table, "allow", !table.may("negate"), table.may("negate") ? tr("Let it happen") : tr("OK")),
    wayOnward(table, "end", !ready, end),
  ];
}
