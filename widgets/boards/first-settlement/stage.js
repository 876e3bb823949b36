// The middle of the board: what is asked or told, and the cards and pieces that go with it.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { capital, icon, moveButton, moveProps, movesOf, wayOnward } from "../../core/parts.js";
import { card, copyAt } from "../../table/cards.js";
import { cardRow, die, floor, goods, stall } from "../../table/layout.js";
import { offerButtons } from "../../table/story.js";
import { drawn, threat } from "./draws.js";

const SHORT = {
  colonist: tr("Colonist"),
  action: tr("Action"),
  build: tr("Build"),
  defense: tr("Defense"),
  medical: tr("Medical"),
  morale: tr("Morale"),
  trade: tr("Trade"),
};
const GOODS = {
  food: "sack",
  colonist: "man",
  defense: "shield",
  medical: "medicines",
  morale: "banner",
  trade: "crate",
  build: "hammer",
};

/** The cards that are dealt to choose from. */
const keep = (verb) => (table) => {
  const ids = table.view.choosing;
  const cards = ids.map((id, place) => card(table, id, { move: `keep:${id}`, verb, copy: copyAt(ids, place) }));
  return cardRow("div", cards);
};

function sites(table) {
  const feature = (id) => {
    const face = table.catalog.cards[id];
    const words = h("span", h("b.cl-name", face.name), ` ${face.text}`);
    return h("span.fs-feature.cl-row.cl-small", drawing(face.icon), words);
  };
  return movesOf(table, "site").map((move) =>
    h(
      "button.fs-site.cl-stack.cl-slip",
      { key: move, ...moveProps(table, move, "cl-paper-part"), says: null },
      move.split(":").slice(1).map(feature),
      h("span.cl-card-verb", tr("Settle here")),
    ),
  );
}

const swaps = (table) =>
  movesOf(table, "swap").length > 0 &&
  stall(
    "cards",
    tr("Swap two cards for one"),
    moveButton(table, "swap:action", tr("Action card")),
    moveButton(table, "swap:build", tr("Build card")),
  );

function market(table) {
  const { food, needed } = table.ask.data;
  const extras = table.view.extra_trades;
  const sales = movesOf(table, "sell").map((move) => {
    const sold = Number(move.split(":")[1]);
    const short = food - sold < needed;
    return moveButton(
      table,
      move,
      short && icon("triangle-alert"),
      tr("{food} food for {points:#point|points}", { food: sold, points: sold / 5 }),
      short && ` ${tr("(people go hungry)")}`,
    );
  });
  const offers = movesOf(table, "offer").map((move) =>
    moveButton(table, move, table.catalog.players[move.split(":")[1]].name),
  );
  return [
    extras > 0 &&
      stall(
        "handshake",
        tr("Free trades: {extras}", { extras }),
        moveButton(table, "extra:food", drawing("sack"), tr("+1 food")),
        moveButton(table, "extra:land", drawing("plot"), tr("+1 land")),
      ),
    sales.length > 0 && stall("coins", tr("Sell food"), sales),
    offers.length > 0 && stall("scales", tr("Make an offer to"), offers),
  ];
}

function offer(table) {
  const { give, ask } = table.view.offer;
  const { cards, words } = table.catalog;
  const side = (items) => goods(items, (item) => cards[item] ?? { icon: GOODS[item], name: words[item] });
  const add = (verb) =>
    Object.keys(GOODS).map((kind) =>
      moveButton(table, `${verb}:${kind}`, drawing(GOODS[kind]), `+ ${SHORT[kind] ?? capital(words[kind])}`),
    );
  return [
    stall(null, tr("Offered"), side(give), add("give")),
    table.ask.kind !== "give" && stall(null, tr("Asked in return"), side(ask), add("ask")),
  ];
}

const STAGES = {
  leader: keep(tr("Choose")),
  "opening-buildings": keep(tr("Keep")),
  "new-building": keep(tr("Keep")),
  site: sites,
  hand: swaps,
  "hand-limit": swaps,
  trade: market,
  give: offer,
  ask: offer,
  answer: offer,
  pay: offer,
};

export function stage(table) {
  const { ask, line, view } = table;
  if (view.threat) return floor(threat(table, view.threat));
  if (line) return floor(line.data.roll ? die(line.data.roll) : line.rule !== "build" && drawn(table, line));
  return floor(ask && STAGES[ask.kind]?.(table));
}

/** Going on is not the obvious thing to do while a card could still help. */
export function buttons(table) {
  const hungry = table.ask.kind === "trade" && table.ask.data.food < table.ask.data.needed;
  const helps = movesOf(table, "spend").length > 0 || (hungry && movesOf(table, "trade").length > 0);
  return [offerButtons(table, ["swap", "give", "ask"]), wayOnward(table, "done", !helps)];
}
