// @ts-check
// A button on each mission and colony of the chart. It is a move while one is being chosen, and else shows the cards.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { moveProps, tipped } from "../../core/parts.js";
import { spot } from "../../table/scene.js";
import { overScene } from "../night.js";
import { lookAt, SLOTS, traits, word } from "./cards.js";
import { offerSelected } from "./trade.js";

/**
 * A few words that tell it from the others, and the whole of its facts.
 * @type {(table: Table, it: Json, seat: number) => [string, string]}
 */
function wording(table, it, seat) {
  const trait = (/** @type {string} */ id) => word(table, traits(table, id).trait);
  const { cards, options, players } = table.catalog;
  if (it.ship) {
    const way = tr("{markers} of {distance}", { markers: it.markers, distance: traits(table, it.distance).distance });
    const facts = tr("{way} traveled, lands in {turns_left}, worth {worth} points", {
      way,
      turns_left: it.turns_left,
      worth: it.worth,
    });
    return [
      `${trait(it.planet)}: ${way}`,
      tr("{name}: mission for {trait}, {facts}", { name: players[seat].name, trait: trait(it.planet), facts }),
    ];
  }
  const facts = [
    tr("{name}: {trait} colony", { name: players[seat].name, trait: trait(it.planet) }),
    tr("{trait} colonists", { trait: trait(it.extractor) }),
    tr("{trait} control", { trait: trait(it.protection) }),
    it.growth && tr("with {name}", { name: cards[it.growth].name }),
    table.view.leaders[traits(table, it.planet).trait] === seat &&
      tr("leading for +{majority_points} at the end", { majority_points: options.majority_points }),
  ];
  return [`${trait(it.planet)}, ${trait(it.protection)}`, facts.filter(Boolean).join(", ")];
}

/** @type {(table: Table, it: Json, seat: number) => unknown} */
function venture(table, it, seat) {
  const { ask, view, catalog } = table;
  const mine = seat === view.seat;
  const verb = { target: "target", give: mine && "give", ask: !mine && "ask" }[ask?.kind ?? ""];
  const marked = [view.target, table.line?.data.target, ...(view.offer?.give ?? []), ...(view.offer?.ask ?? [])];
  const classes = [it.ship ? "is-mission" : "is-colony", marked.includes(it.id) && "is-marked"];
  const [brief, facts] = wording(table, it, seat);
  const cards = [...SLOTS, "growth"].map((slot) => it[slot]).filter(Boolean);
  const look = () => lookAt(table, it.ship ? "travel" : "scoring", facts, cards);
  const props = verb ? moveProps(table, `${verb}:${it.id}`, ...classes) : { class: classes, onclick: look };
  if (table.selected.size && table.may(`give:${it.id}`)) props.onclick = () => offerSelected(table, `give:${it.id}`);
  const { color } = catalog.players[seat];
  const art = drawing(it.ship ? catalog.cards[it.ship].icon : "sp-dome", color);
  const own = { ...props, "data-seat": seat, style: `--seat: ${color}` };
  return spot(table, it.id, tipped("button.cz-venture", facts, own, h("span", art, brief)));
}

/** @param {Table} table */
export function chart(table) {
  /** @type {{ missions: Json[], colonies: Json[] }[]} */
  const players = table.view.players;
  const spots = players.map(({ missions, colonies }, seat) =>
    [...missions, ...colonies].map((it) => venture(table, it, seat)),
  );
  return overScene(table, tr("Missions and colonies"), spots);
}
