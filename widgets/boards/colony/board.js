// @ts-check
// The Colony board. Its scene is laid out in colonialab/games/colony/scene.py.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveButton, movesOf, wayOnward } from "../../core/parts.js";
import { tiles } from "../../table/cards.js";
import { floor, playerList } from "../../table/layout.js";
import { mount } from "../../table/shell.js";
import { backButton } from "../../table/story.js";
import { foot } from "./hand.js";
import { caption, picked } from "./pointing.js";
import { dialChoice, ship } from "./ship.js";

/** @type {Record<string, string>} */
const SIGNS = {
  "set-up": "sp-earth",
  distance: "sp-rocket",
  "out-of-cards": "sp-deck",
  emergency: "sp-last-reserves",
  "discard-part": "sp-sparks",
  build: "sp-hammer",
  parts: "sp-gear",
  winning: "laurel",
};

/** @param {Table} table */
function ours(table) {
  const faces = Object.values(table.catalog.cards).filter((face) => face.ours);
  const [cards, parts] = ["type", "tier"].map((trait) => faces.some((face) => trait in face));
  const onclick = () => table.open({ rule: "our-design" });
  const words =
    cards && parts
      ? tr("We designed these cards and ship parts")
      : cards
        ? tr("We designed these cards")
        : tr("We designed these ship parts");
  return faces.length > 0 && h("button.cl-why.cy-ours", { onclick }, words);
}

/** @type {Board["drawn"]} */
const drawn = (table, { data }) => tiles(table, data.cards ?? [data.part, data.card].filter(Boolean));

/** @param {Table} table */
function buttons(table) {
  const { source, tapped } = picked(table);
  return [
    table.seat !== table.view.seat &&
      button({ key: "home", onclick: () => table.lookAt(table.view.seat) }, tr("My ship")),
    (source || tapped) && button({ key: "cancel", onclick: () => table.pick(null) }, tr("Cancel")),
    backButton(table, ["place"]),
    table.ask?.kind === "emergency" && wayOnward(table, movesOf(table, "use")[0], true, tr("Live on")),
    wayOnward(table, "accept", true),
    moveButton(table, "decline"),
  ];
}

/** @param {Table} table */
function onTheTable(table) {
  const { ask, line, view } = table;
  if (ask?.kind === "dial") return dialChoice(table);
  if (ask?.kind === "emergency" || ask?.kind === "scrap") return null; // the rooms must be in sight
  if (view.playing && line?.rule !== "pull") return tiles(table, [view.playing]);
  return line && !line.data.part && drawn(table, line);
}

/** @type {Board} */
const board = {
  name: "sp cy",
  header: ({ view }) => h("b.cl-title", tr("Round {round}", { round: view.round }), h("small", tr("Farthest wins"))),
  prompt: (table) => Boolean(picked(table).source) && tr("Now click where it should go, or cancel."),
  buttons,
  main: (table) => [ship(table), floor(onTheTable(table))],
  foot: (table) => [foot(table), caption(table)],
  side: (table) => [playerList(table), ours(table)],
  drawn,
  sign: ({ rule = "", data }) => (data.dial && data.dial !== "deck" ? `sp-${data.dial}` : SIGNS[rule]),
  routine: ({ rule, sentence }) => rule === "remains" && sentence === "acts",
};

export default mount(board);
