// @ts-check
// The board of a game that brings none: its view as labeled facts and cards, and a button for each legal move.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { capital, icon, moveButton } from "../../core/parts.js";
import { tile } from "../../table/cards.js";
import { mount } from "../../table/shell.js";

/** @type {(table: Table, key: string) => string} */
const words = ({ catalog }, key) => (Object.hasOwn(catalog.words, key) ? catalog.words[key] : key);

/** @type {(table: Table, value: unknown) => unknown} */
function shown(table, value) {
  if (Array.isArray(value) && value.length) {
    const items = value.map((item) => h("li", shown(table, item)));
    return h("ul.pl-list.cl-wrap", items);
  }
  if (value && typeof value === "object" && !Array.isArray(value)) return facts(table, value);
  if (typeof value === "boolean") return value ? tr("Yes") : tr("No");
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return tr("None");
  return Object.hasOwn(table.catalog.cards, value) ? tile(table, value) : words(table, value);
}

/** @type {(table: Table, record: object) => unknown} */
function facts(table, record) {
  const rows = Object.entries(record).map(([key, value]) => {
    const label = capital(words(table, key).replace(/[_-]/g, " ") || " ");
    return h("div", { key }, h("div.cl-caption", label), h("div.pl-value", shown(table, value)));
  });
  return h("div.pl-facts.cl-wrap", rows);
}

/**
 * A view's `players` is drawn under the players' names, if it has an entry for each.
 * @param {Table} table
 */
function state(table) {
  const { round, seat, active, players, ...rest } = table.view;
  const names = table.catalog.players;
  const bySeat = Array.isArray(players) && players.length === names.length;
  const panel = (/** @type {unknown} */ own, /** @type {number} */ place) =>
    h(
      "section.pl-player",
      { class: place === active && "is-active" },
      h("b", names[place].bot && icon("bot"), ` ${names[place].name}`, place === active && ` ${tr("(playing)")}`),
      shown(table, own),
    );
  return h(
    "div.pl-state.cl-stack",
    { tabindex: 0, role: "group", "aria-label": tr("The game as it stands") },
    bySeat && h("div.pl-players.cl-wrap", players.map(panel)),
    facts(table, bySeat || players === undefined ? rest : { players, ...rest }),
  );
}

/** @param {Table} table */
function moves(table) {
  const buttons = Object.keys(table.ask?.moves ?? {}).map((move) => moveButton(table, move));
  return h("div.pl-moves.cl-wrap", { role: "group", "aria-label": tr("Your moves") }, buttons);
}

/** @param {Table} table */
const header = ({ catalog, view }) => [
  h("b.cl-title", catalog.title, view.round > 0 && h("small", ` ${tr("Round {round}", { round: view.round })}`)),
];

export default mount({
  name: "pl",
  header,
  main: state,
  foot: moves,
  drawn: () => null,
});
