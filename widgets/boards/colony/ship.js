// @ts-check
// What stands on the ship that is on show: its rooms, the figures of its holds, its piles and its cards in play.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { icon, moveButton, opensCard, signed, unseen } from "../../core/parts.js";
import { stall } from "../../table/layout.js";
import { spot } from "../../table/scene.js";
import { overScene, pile } from "../night.js";
import { aimProps, aims, figure, playProps, pointProps, preview } from "./pointing.js";

/**
 * The props of a room, and the word on it if it can be clicked to some purpose.
 * @type {(table: Table, id: string, built: boolean) => [Json, string | false]}
 */
function use(table, id, built) {
  /** @type {(move: string, verb: string) => [Json, string | false]} */
  const tries = (move, verb) => [playProps(table, id, move), table.may(move) && verb];
  const { ask, seat, view } = table;
  const kind = seat === view.seat && ask?.kind;
  if (ask?.kind === "scrap" && ask.data.owner === seat) return tries(`scrap:${id}`, tr("Discard"));
  if (kind === "emergency" && table.may(`use:${id}`)) return tries(`use:${id}`, tr("Use"));
  if (kind !== "turn") return [{ ...pointProps(table, id), ...opensCard(table, id) }, false];
  if (!built) return tries(`build:${id}`, tr("Build"));
  const targets = aims(table, id);
  return targets.length > 1 ? [aimProps(table, id), tr("Aim")] : tries(targets[0] ?? `use:${id}`, tr("Use"));
}

/** @type {(table: Table, id: string) => unknown} */
function room(table, id) {
  const [face, { parts, used }] = [table.catalog.cards[id], table.view.ships[table.seat]];
  const built = Object.hasOwn(parts, id);
  const [props, verb] = use(table, id, built);
  const waiting = table.ask?.kind === "place" && table.ask.data.part === id && table.seat === table.view.seat;
  const locked = !built && Number(face.tier) > Object.keys(parts).length;
  const tag =
    verb || (locked ? [icon("lock"), unseen(tr("Parts needed first:")), face.tier] : used.includes(id) && tr("Used"));
  const classes = [props.class, built && "is-built", (verb || waiting) && "is-lit"].flat();
  return spot(
    table,
    `part-${id}`,
    h(
      "button.cy-room.cl-stack.cl-small",
      { ...props, class: classes, "data-tier": face.tier },
      drawing(face.icon),
      h("span.cy-room-name", face.name),
      unseen(built ? `${face.text} ${tr("Built.")}` : face.text),
      tag && h("span.cy-room-tag", tag),
    ),
  );
}

/**
 * The counters say the same aloud.
 * @type {(table: Table, dial: string) => unknown}
 */
function hold(table, dial) {
  const { line, seat } = table;
  const level = table.view.ships[seat].dials[dial];
  const turned = line?.data.dial === dial && Number(line.data.count);
  const rose = line?.rule === "dials" && line.sentence === "quiet";
  const now = figure(level, preview(table)?.ships[seat].dials[dial] ?? level);
  const change = turned ? h("b", { class: rose ? "cy-up" : "cy-down" }, signed(rose ? turned : -turned)) : null;
  const words = [change, ` ${table.catalog.words[dial]} `, now];
  return spot(table, `hold-${dial}`, h("span.cy-hold", { "aria-hidden": "true" }, words));
}

/** @param {Table} table */
function piles(table) {
  const { death, deck_size: left, discards, recovered } = table.view.ships[table.seat];
  const lastRound = !death && !left && table.view.round > 0;
  const known = { title: tr("Known to be under the deck"), cards: recovered };
  return [
    pile(
      table,
      "sp-deck",
      tr("Deck"),
      lastRound ? tr("Last round!") : left,
      recovered.length ? known : { rule: "out-of-cards" },
      lastRound,
    ),
    pile(table, "cards", tr("Discards"), discards.length, { title: tr("The discard pile"), cards: discards }),
  ];
}

/** @param {Table} table */
function inPlay(table) {
  const { view, seat, catalog } = table;
  /** @type {{ card: string, target: number | null, until: number }[]} */
  const cards = view.ships[seat].death ? [] : view.in_play;
  return cards
    .filter(({ target }) => (target ?? seat) === seat)
    .map(({ card, until }) =>
      pile(table, catalog.cards[card].icon, catalog.cards[card].name, tr("to round {until}", { until }), { card }),
    );
}

/** @param {Table} table */
export function ship(table) {
  const { cards, players } = table.catalog;
  const parts = Object.keys(cards).filter((id) => "tier" in cards[id]);
  return overScene(
    table,
    tr("The ship of {name}", { name: players[table.seat].name }),
    spot(table, "course"),
    Object.keys(table.view.ships[table.seat].dials).map((dial) => hold(table, dial)),
    parts.map((id) => room(table, id)),
    spot(table, "in-play", inPlay(table)),
    spot(table, "piles", piles(table)),
  );
}

/** @param {Table} table */
export function dialChoice(table) {
  const { dials } = table.view.ships[table.view.seat];
  const choice = (/** @type {string} */ dial) =>
    moveButton(table, `dial:${dial}`, drawing(`sp-${dial}`), `${table.catalog.words[dial]} ${dials[dial]}`);
  return stall(null, tr("{amount} to", { amount: signed(table.ask?.data.amount) }), Object.keys(dials).map(choice));
}
