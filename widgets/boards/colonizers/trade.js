// @ts-check
// An offer as it is drawn up and answered, and the kinds of card that can be asked for.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveButton, moveProps, movesOf, unseen } from "../../core/parts.js";
import { cardChip, chip, kindArt, SLOTS, sample, traits, word } from "./cards.js";
import { currentPlan, wanted } from "./plan.js";

export const MOST_A_SIDE = 3;

/**
 * The table, with no more cards to be selected than the offer has room for.
 * @type {(table: Table) => Table}
 */
export function withRoom(table) {
  if (table.ask?.kind !== "give") return table;
  const full = table.selected.size + table.view.offer.give.length >= MOST_A_SIDE;
  const refuse = () =>
    table.say(
      tr("An offer holds {most_a_side} things at most. Click a selected card to take it back.", {
        most_a_side: MOST_A_SIDE,
      }),
    );
  return {
    ...table,
    select: (piece, move) => (full && !table.selected.has(piece) ? refuse() : table.select(piece, move)),
  };
}

/**
 * Offers the selected cards and then plays `last`, unless they fill the offer.
 * @type {(table: Table, last: string) => void}
 */
export function offerSelected(table, last) {
  const moves = [...table.selected.values(), last].slice(0, MOST_A_SIDE - table.view.offer.give.length);
  table.send({ do: "moves", moves });
}

/**
 * The way from one side of an offer to the next.
 * @param {Table} table
 */
export function onward(table) {
  const { size } = table.selected;
  if (table.ask?.kind !== "give" || !size) return moveButton(table, "done");
  const props = { key: "done", class: "is-main", onclick: () => offerSelected(table, "done") };
  return size < MOST_A_SIDE && button(props, tr("Next: what you want"));
}

/**
 * A card, a kind of card, a mission or a colony.
 * @type {(table: Table, item: string, exact: boolean) => unknown}
 */
function token(table, item, exact) {
  if (exact && item in table.catalog.cards) return cardChip(table, item);
  const type = sample(table, item)?.kind;
  if (type) return chip(type, kindArt(item), word(table, type), type === item ? tr("Any") : word(table, item));
  const [, stage, planet] = item.split(/^(mission|colony)-/);
  const [art, top] = stage === "mission" ? ["sp-rocket", tr("Mission")] : ["sp-dome", tr("Colony")];
  return chip("planet", drawing(art), top, word(table, traits(table, planet).trait));
}

/** @param {Table} table */
export function trays(table) {
  const { maker, partner, give, ask } = table.view.offer;
  const selected = [...table.selected.values()].map((move) => move.slice("give:".length));
  /** @type {(seat: number, items: string[]) => unknown} */
  const tray = (seat, items) =>
    h(
      "div.cz-tray",
      h("b", seat === table.view.seat ? tr("You give") : tr("From {name}", { name: table.catalog.players[seat].name })),
      items.length ? items.map((item) => token(table, item, seat === maker)) : h("i", tr("Nothing yet")),
    );
  const both = [tray(maker, [...give, ...selected]), tray(partner, ask)];
  return h("div.cz-bench.cl-centered.cl-small.cz-trays", { key: "trays" }, both);
}

/**
 * Each Protection lies under its hazard. What the mission in the builder lacks is marked.
 * @param {Table} table
 */
export function wishes(table) {
  const plan = currentPlan(table);
  const lacking = SLOTS.filter((slot) => !plan[slot]).map((slot) => wanted(table, plan, slot));
  const kinds = movesOf(table, "ask").map((move) => move.slice("ask:".length));
  const ofType = (/** @type {string} */ type) => kinds.filter((kind) => sample(table, kind)?.kind === type);
  const protections = ofType("planet").map((hazard) => sample(table, hazard).traits.needs[1]);
  const wish = (/** @type {string} */ kind) => {
    const [type, needed] = [sample(table, kind).kind, lacking.includes(kind)];
    return h(
      "button.cz-wish.cl-centered.cl-row.cl-small.cl-paper-part",
      { key: kind, ...moveProps(table, `ask:${kind}`, `cl-kind-${type}`, needed && "is-needed") },
      kindArt(kind),
      h(
        "span",
        needed && h("b", `${tr("You need")} `),
        type === kind ? tr("Any {kind}", { kind: word(table, kind) }) : word(table, kind),
        unseen(sample(table, kind).kindName),
      ),
    );
  };
  const rest = ["extractor", "ship", "distance", "event", "growth"].flatMap(ofType);
  return h("div.cz-wishes", [...ofType("planet"), ...protections, ...rest].map(wish));
}
