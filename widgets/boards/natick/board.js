// @ts-check
// The board of The Colonists of Natick. Its scene is laid out in colonialab/games/natick/scene.py.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { mount } from "../../table/shell.js";
import { costs } from "./costs.js";
import { spots } from "./island.js";
import { dieFace, PICTURES } from "./pieces.js";
import { buttons, stage } from "./stage.js";

/** The trays show the roll and the choice, and the new region shows what a scout found. */
const ROUTINE = ["dice rolled", "dice chose", "scout hired"];

/** @type {Record<string, string>} */
const SIGNS = { ...PICTURES, "set-up": "ship", pool: "scales", "player-trade": "handshake", ending: "laurel" };

/** @param {Table} table */
function header({ view, catalog, ask, line, botsWaiting }) {
  if (!view.round) return h("b.cl-title", tr("Setting up"));
  if (!ask && !line && !botsWaiting) return h("b.cl-title", tr("Round {round}", { round: view.round }));
  const last = view.colonies.some((/** @type {Json} */ colony) => colony.score >= view.options.points_to_win);
  const whose = view.active === view.seat ? tr("Your turn") : tr("{name}'s turn", catalog.players[view.active]);
  return h("b.cl-title", last ? tr("Last round") : tr("Round {round}", { round: view.round }), h("small", ` ${whose}`));
}

/** @param {Protocol.Line} line */
function sign({ rule = "", data }) {
  if (data.region) return `region-${data.region}`;
  if (["harvest", "advantage", "tournament", "raid"].includes(rule)) return `die-${rule}`;
  return /** @type {string[] | undefined} */ (data.coins)?.[0] ?? SIGNS[rule];
}

/** @type {Board} */
const board = {
  name: "nk",
  oneScene: true,
  header,
  buttons,
  spots,
  main: costs,
  foot: stage,
  sign,
  drawn: (table, { data }) =>
    /** @type {string[] | undefined} */ (data.dice)?.map((face) => h("span.nk-die", dieFace(table, face))),
  routine: ({ rule, sentence }) => ROUTINE.includes(`${rule} ${sentence}`),
  several: ({ kind, data }) => kind === "raid" && { verb: "pay", count: Number(data.count) },
};

export default mount(board);
