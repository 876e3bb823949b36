// @ts-check
// The Colonizers board. Its scene is laid out in colonialab/games/colonizers/scene.py.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { playerList } from "../../table/layout.js";
import { mount } from "../../table/shell.js";
import { pile } from "../night.js";
import { hand } from "./hand.js";
import { buttons, drawn, stage } from "./stage.js";
import { MOST_A_SIDE, wishes } from "./trade.js";

/** @type {Record<string, string>} */
const SIGNS = {
  "set-up": "sp-earth",
  trade: "handshake",
  launch: "sp-rocket",
  settlement: "sp-dome",
  takeover: "sp-flag",
  boost: "sp-comet",
  "lost-in-space": "sp-lost-in-space",
  "lost-colony": "sp-lost-colony",
  "major-malfunction": "sp-major-malfunction",
  "galactic-census": "sp-galactic-census",
  "shared-resources": "scales",
  majorities: "sp-crown",
  "game-end": "laurel",
};

/** @param {Table} table */
function header(table) {
  const { round, players, colonies_to_end: goal, deck_size: left, discards } = table.view;
  const settled = players.flatMap((/** @type {Json} */ player) => player.colonies).length;
  const props = { onclick: () => table.open({ rule: "game-end" }) };
  return [
    h(
      "button.cl-title.cz-goal",
      props,
      `${tr("Round {round}", { round })} `,
      h("small", tr("{settled} of {goal} colonies", { settled, goal })),
    ),
    pile(table, "card-back", tr("Deck"), left, { rule: "draw" }),
    pile(table, "cards", tr("Discards"), discards.length, { title: tr("The discard pile"), cards: discards }),
  ];
}

/**
 * The cards that the viewer knows to be in the hand of the rival on show, or else of the first who has any.
 * @param {Table} table
 */
function known(table) {
  const { view, catalog } = table;
  const seat = [table.seat, ...catalog.players.keys()].find(
    (each) => each !== view.seat && view.players[each].known.length,
  );
  if (seat === undefined) return null;
  const { known: cards, hand_size: held } = view.players[seat];
  const { name } = catalog.players[seat];
  const onclick = () => table.open({ title: tr("{name} holds {held}. You know of these", { name, held }), cards });
  return h(
    "button.cl-strip.cl-link.cl-row.cl-small",
    { onclick },
    drawing("sp-spyglass"),
    tr("Seen: {count} held by {name}", { count: cards.length, name }),
  );
}

/** @type {Board} */
const board = {
  name: "sp cz",
  oneScene: true,
  header,
  buttons,
  main: stage,
  foot: (table) => (table.ask?.kind === "ask" ? wishes(table) : hand(table)),
  side: (table) => [playerList(table), known(table)],
  drawn,
  sign: ({ rule = "" }) => SIGNS[rule],
  routine: ({ rule, sentence }) => rule === "trade" && sentence === "offered",
  several({ kind, data }) {
    if (kind === "give") return { verb: kind, count: MOST_A_SIDE };
    return kind === "discard" && { verb: kind, count: Number(data.count) };
  },
};

export default mount(board);
