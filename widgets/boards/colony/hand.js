// @ts-check
// The viewer's hand, or in its place the ships or parts that a card can be aimed at.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, movesOf, opensCard, unseen } from "../../core/parts.js";
import { aboutButton, card, kindClass } from "../../table/cards.js";
import { emptySlot } from "../../table/layout.js";
import { evenHand } from "../night.js";
import { aimProps, aims, aimVerb, figure, picked, playProps, pointProps, preview } from "./pointing.js";

/** @type {Record<string, string>} */
const ONE_CLICK = { place: tr("Give it up"), discard: tr("Discard") };

/**
 * The props and words for using a card's ability. A lone target needs no aiming.
 * @type {(table: Table, id: string, words: string) => [object, string]}
 */
function ability(table, id, words) {
  const targets = aims(table, id);
  if (targets.length > 1) return [aimProps(table, id), tr("Aim")];
  if (!targets.length) return [playProps(table, id, `play:${id}`), words];
  return [playProps(table, id, targets[0]), targets[0].endsWith(`:${table.view.seat}`) ? tr("On you") : tr("On rival")];
}

/**
 * The props of a card's face, and the words along its foot or, for an OR card, the two buttons there.
 * @type {(table: Table, id: string) => { props: object, verb?: string, choices?: unknown[] }}
 */
function uses(table, id) {
  const kind = table.ask?.kind ?? "";
  if (kind in ONE_CLICK) return { props: playProps(table, id, `${kind}:${id}`), verb: ONE_CLICK[kind] };
  const props = { ...pointProps(table, id), ...opensCard(table, id) };
  if (kind !== "turn" || picked(table).source) return { props };
  if (table.catalog.cards[id].type === "AND") {
    const [plays, verb] = ability(table, id, tr("Play"));
    return { props: plays, verb };
  }
  const travel = button(playProps(table, id, `travel:${id}`), tr("Distance"));
  return { props, choices: [travel, button(...ability(table, id, tr("Ability")))] };
}

/** @type {(table: Table, id: string) => unknown} */
function held(table, id) {
  const face = table.catalog.cards[id];
  const { props, verb, choices } = uses(table, id);
  const corner = h(
    "span.sp-corner",
    drawing("sp-rocket"),
    face.distance,
    unseen(tr("Distance")),
    ` ${table.catalog.words[String(face.type)]}`,
  );
  return h(
    "div.cl-card.cy-card",
    { key: id, class: [kindClass(face), (verb || choices) && "is-lit"] },
    h(
      "button.cl-card-face",
      props,
      h("span.cl-card-art", drawing(face.icon), corner),
      h("span.cl-card-name", face.name),
      h("span.cl-card-text", face.ability),
      verb && h("span.cl-card-verb", verb),
    ),
    choices && h("span.cl-card-choices", choices),
    aboutButton(table, id),
  );
}

/**
 * A ship, with the figures that the card would leave it.
 * @type {(table: Table, source: string, seat: number) => unknown}
 */
function target(table, source, seat) {
  const [ship, { name, color }] = [table.view.ships[seat], table.catalog.players[seat]];
  const move = `${aimVerb(table, source)}:${seat}`;
  const after = preview(table, move)?.ships[seat] ?? ship;
  /** @type {(art: string, words: string, now: number, then: number) => unknown} */
  const count = (art, words, now, then) => h("span", drawing(art, color), unseen(words), figure(now, then));
  const dials = Object.keys(ship.dials).map((dial) =>
    count(`sp-${dial}`, table.catalog.words[dial], ship.dials[dial], after.dials[dial]),
  );
  return h(
    "button.cy-target.cl-row.cl-wrap.cl-small.cl-paper-part",
    { ...playProps(table, source, move), style: `--seat: ${color}` },
    h("b.cy-target-name.cl-clipped", name),
    after.death && h("b.cy-down", ship.death ? tr("Ended") : tr("Ends!")),
    count("sp-rocket", tr("Distance"), ship.distance, after.distance),
    h("span.cy-target-dials.cl-wrap", dials),
  );
}

/**
 * A part of a ship that is not on show.
 * @type {(table: Table, move: string) => unknown}
 */
function scrapped(table, move) {
  const options = { move, verb: tr("Discard"), copy: 0 };
  return card(table, move.slice("scrap:".length), options);
}

/** @param {Table} table */
export function foot(table) {
  const { ask, view, catalog } = table;
  const { source } = picked(table);
  if (source) {
    const targets = catalog.players.map((_, seat) => target(table, source, seat));
    return h(
      "div.cy-aiming",
      h("b.cl-subhead.cl-across", tr("Aim {name}: click a ship.", { name: catalog.cards[source].name })),
      targets,
    );
  }
  if (ask?.kind === "scrap" && ask.data.owner !== table.seat) {
    const parts = movesOf(table, "scrap").map((move) => scrapped(table, move));
    return evenHand(table, parts, [8], [6]);
  }
  if (view.ships[view.seat]?.death)
    return h("div.cl-hand.cl-centered", emptySlot(tr("Your voyage is over, but your Distance still counts.")));
  const cards = view.hand.map((/** @type {string} */ id) => held(table, id));
  return evenHand(table, cards, [9], [6]);
}
