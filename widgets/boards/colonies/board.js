// @ts-check
// The Colonies board. Its scene is laid out in colonialab/games/colonies/scene.py.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { playerList } from "../../table/layout.js";
import { mount } from "../../table/shell.js";
import { hand } from "./hand.js";
import { market, supplies } from "./market.js";
import { buttons, drawn, stage } from "./stage.js";

/** @type {Record<string, string>} */
const SIGNS = {
  "set-up": "ship",
  ship: "ship",
  "cash-crop": "coins",
  "gold-rush": "gold-find",
  pilgrimage: "pilgrims",
  explore: "spyglass",
  trade: "scales",
  granary: "granary",
  vermin: "rat",
  "witch-trials": "court",
  scoring: "laurel",
  slaves: "chain",
};
const DEATHS = ["clean-up", "risky-work", "elimination", "cannibalism"];

/** @type {Board} */
const board = {
  name: "co",
  header: ({ view }) => h("b.cl-title", tr("Round {round} of {rounds}", { round: view.round, rounds: view.rounds })),
  buttons,
  main: (table) => [market(table), stage(table)],
  side: (table) => [playerList(table, (/** @type {number} */ seat) => table.view.colonies[seat].out), supplies(table)],
  foot: hand,
  drawn,
  sign: ({ rule = "", sentence }) => (sentence === "struck" && DEATHS.includes(rule) ? "grave" : SIGNS[rule]),
  // The next line says what the Threat did.
  routine: ({ rule, sentence }) => rule === "threat" && sentence === "played",
};

export default mount(board);
