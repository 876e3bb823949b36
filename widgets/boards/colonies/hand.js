// @ts-check
// The viewer's piles and hand. Each card offers whatever it can do now, and says why not otherwise.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveButton, movesOf, without } from "../../core/parts.js";
import { card } from "../../table/cards.js";
import { handStrip } from "../../table/layout.js";
import { pickedWorker, pickProps } from "./worker.js";

const KINDS = ["threat", "population", "food", "land", "wealth", "shipment"];
const ONE_CLICK = { lose: tr("Lose it"), discard: tr("Discard"), give: tr("Offer") };
const SPREAD = 5;

/** @type {(colony: Json) => string[]} */
export const allCards = ({ owned }) => Object.entries(owned).flatMap(([id, count]) => Array(count).fill(id));

/**
 * One use fills the card, and several share its foot. Each is a move, its words, and maybe shorter ones.
 * @type {(table: Table, options: string[][], otherwise?: object) => object}
 */
function uses(table, options, otherwise = {}) {
  const legal = options.filter(([move]) => table.may(move));
  if (legal.length < 2) return legal.length ? { move: legal[0][0], verb: legal[0][1] } : otherwise;
  return {
    choices: legal.map(([move, verb, short]) => moveButton(table, move, short ?? verb)),
    onclick: (/** @type {MouseEvent} */ event) => table.play(legal[0][0], event),
  };
}

/** @type {(table: Table, id: string) => object} */
function use(table, id) {
  const { kind } = table.catalog.cards[id];
  const worker = pickedWorker(table);
  if (table.ask?.kind !== "turn") {
    const options = Object.entries(ONE_CLICK).map(([verb, words]) => [`${verb}:${id}`, words]);
    return uses(table, [...options, [`accuse:${id}:hand`, tr("Lose them")]]);
  }
  if (kind === "population") {
    const feeding = [
      [`feed:${id}:hand`, tr("Feed")],
      [`feed:${id}:granary`, tr("Feed: granary"), tr("Granary")],
    ];
    return uses(table, feeding, {
      move: `feed:${id}:hand`,
      when: table.may("end:0") ? tr("No Food to eat") : tr("Threats first"),
    });
  }
  if (kind === "threat")
    return uses(table, [
      [`play:${id}`, tr("Face it"), tr("Face")],
      [`combat:${worker}:${id}:hand`, tr("Fight")],
    ]);
  if (kind === "land" && table.may(`work:${worker}:${id}`) && !table.view.played.includes(id)) {
    return uses(table, [
      [`work:${worker}:${id}`, tr("Work here"), tr("Work")],
      [id === "coast" ? `ship:${worker}` : "", tr("Ship")],
    ]);
  }
  if (id === "slaves" && movesOf(table, "work:slaves").length) {
    const props = pickProps(table, id);
    return { choices: button(props, worker === id ? tr("Put back") : tr("Pick a Land")), onclick: props.onclick };
  }
  // A Land may be played with nobody to work it, but that is seldom the next step.
  const idle = kind === "land" && "co-idle";
  return { move: `play:${id}`, verb: id === "wealth" ? tr("Play and draw") : tr("Play"), classes: idle };
}

/** @param {Table} table */
function piles({ view, open }) {
  const { seat, active, ready, jobs, played, hand: held } = view;
  const colony = view.colonies[seat];
  /** @type {(art: string, name: string, count: number, opened: object) => object} */
  const pile = (art, name, count, opened) =>
    h(
      "button.co-pile.cl-row.cl-small",
      { "data-pile": name === tr("Discards"), onclick: () => open(opened) },
      drawing(art),
      h("span", `${name} `, h("b", count)),
    );
  const all = allCards(colony);
  const inPlay =
    seat === active ? [...ready, ...jobs.map((/** @type {string[]} */ [worker]) => worker), ...played] : [];
  const kept = [...Array(colony.granary).fill("food"), ...Array(colony.livestock).fill("livestock")];
  const deck = without(all, [...colony.discards, ...held, ...kept, ...inPlay]);
  return h(
    "div.co-my-piles",
    pile("granary", tr("Granary"), colony.granary, { rule: "granary" }),
    pile("card-back", tr("Deck"), colony.deck_size, { title: tr("Still in your deck, in no order"), cards: deck }),
    pile("cards", tr("Discards"), colony.discards.length, { title: tr("Your discard pile"), cards: colony.discards }),
    pile("village", tr("All cards"), all.length, { title: tr("Your whole colony"), cards: all }),
  );
}

/** @param {Table} table */
export function hand(table) {
  const { seat, offer, hand: held } = table.view;
  const rank = (/** @type {string} */ id) => `${KINDS.indexOf(table.catalog.cards[id].kind)}${id}`;
  /** @type {string[]} */
  const all = without(held, offer?.maker === seat ? offer.give : []).sort((a, b) => rank(a).localeCompare(rank(b)));
  // A large hand is stacked by kind, so that it still fits.
  const stacked = all.length > SPREAD;
  const cards = (stacked ? [...new Set(all)] : all).map((id) => {
    const copies = stacked ? all.filter((each) => each === id).length : 1;
    return card(table, id, /** @type {object} */ ({ ...use(table, id), copies }));
  });
  return handStrip(table, seat !== null && piles(table), cards);
}
