// Larger parts that boards share: the counters, the list of players, the hand, and what lies over the scene.

import { drawing } from "../art/pen.js";
import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { signed, unseen } from "../core/parts.js";

const ROOMY = 3;

const change = (amount) =>
  amount ? h("span.cl-change", { class: amount > 0 ? "is-gain" : "is-loss" }, signed(amount)) : null;

/** How the seat on show stands. A figure opens its rule. */
export function counters(table) {
  const { color } = table.catalog.players[table.seat];
  const counter = ({ key, art, number, words, note, rule, alarm }) =>
    h(
      "button.cl-counter.cl-row.cl-small",
      { key, "data-counter": key, class: alarm && "is-alarm", onclick: () => table.open({ rule }) },
      drawing(art, color),
      h("b", number),
      h("span", " ", h("strong", words), note && h("small", ` ${note}`)),
      change(table.line?.data.gain?.[key]),
    );
  return table.scene?.counters.length > 0 && h("div.cl-counters", table.scene.counters.map(counter));
}

/** A flag for each player, with their counters, or at a large table only the last. `ended(seat)` may be given. */
export function playerList(table, ended) {
  const { players } = table.catalog;
  if (players.length === 1) return null;
  const figure = ({ art, number, words }, color) =>
    h("span.cl-figure.cl-tied", drawing(art, color), number, unseen(words));
  const row = ({ name, color }, seat) =>
    h(
      "button.cl-player.cl-row.cl-small",
      {
        style: `--seat: ${color}`,
        "aria-pressed": String(seat === table.seat),
        onclick: () => table.lookAt(seat),
      },
      h("span.cl-player-name.cl-clipped", name),
      ended?.(seat) ? ` ${tr("ended")}` : table.scenes[seat]?.counters.map((each) => figure(each, color)),
    );
  const props = { role: "group", "aria-label": tr("Players: choose one to look at") };
  return h("div.cl-players", { ...props, class: players.length > ROOMY && "is-crowded" }, players.map(row));
}

export const emptySlot = (words) => h("span.cl-slot", words);

/** The viewer's cards, after whatever stands to their left. They take a second row when one is too narrow. */
export function handStrip(table, before, cards) {
  if (table.view.seat === null)
    return h("div.cl-hand.cl-centered", emptySlot(tr("You are watching, so every hand is hidden.")));
  const held = cards.length ? cardRow("div.cl-held", cards) : emptySlot(tr("Your hand is empty."));
  return h("section.cl-hand.cl-centered", { "aria-label": tr("Your hand") }, before, held);
}

/** Full-size cards side by side, in the element that `selector` names. */
export const cardRow = (selector, cards) => h(`${selector}.cl-cards`, { style: `--cards: ${cards.length}` }, cards);

/** What is on the table at this moment. */
export const floor = (...contents) => h("div.cl-floor.cl-centered.cl-wrap", contents);

export const buttonRow = (...buttons) => h("div.cl-prompt-buttons.cl-wrap", buttons);

export const stall = (art, title, ...contents) =>
  h(
    "div.cl-stall",
    { key: title },
    h("b", art && drawing(art), ` ${title}`),
    h("div.cl-stall-row.cl-centered.cl-row.cl-wrap", contents),
  );

/** One side of an offer. `describe(item)` gives its { icon, name }. */
export const goods = (items, describe) =>
  [...new Set(items)].map((item) => {
    const count = items.filter((each) => each === item).length;
    return h("span.cl-good", drawing(describe(item).icon), ` ${count} \u00d7 ${describe(item).name}`);
  });

/** A die that has just been thrown. */
export const die = (roll) => h("span.cl-die", { key: roll }, unseen(tr("Rolled")), roll);
