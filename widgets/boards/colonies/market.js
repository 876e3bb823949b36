// @ts-check
// What all the colonies share: the Event, the Line-Up, the Frontier and the supplies.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { pickedWorker, target } from "./worker.js";

/** @param {Table} table */
function event({ view, catalog, open }) {
  const face = catalog.cards[view.event];
  if (!face) return h("div.co-event.cl-row.is-none");
  return h(
    "button.co-event.cl-row.cl-slip.cl-small.cl-paper-part",
    { key: view.round, says: tr("Event:"), onclick: () => open({ card: view.event }) },
    drawing(face.icon),
    h("span", h("b.cl-name", face.name), ` ${face.text}`),
  );
}

/** @type {(table: Table, title: string, about: string, cards: string[], job: string) => object} */
function row(table, title, about, cards, job) {
  const worker = pickedWorker(table);
  const move = (/** @type {string} */ id) => (worker ? `${job}:${worker}:${id}` : undefined);
  return h(
    "div.co-row.cl-slip.cl-small.cl-paper-part",
    { role: "group", "aria-label": title },
    h("p.cl-across", h("b", title), ` ${about}`),
    cards.length ? cards.map((id) => target(table, id, move(id))) : tr("None left"),
  );
}

/** @param {Table} table */
export function market(table) {
  const paid = table.catalog.options.paid_land;
  return h(
    "section.co-market",
    { "aria-label": tr("The middle of the table") },
    event(table),
    row(table, tr("Line-Up"), tr("of new people"), table.view.line_up, "reproduce"),
    row(
      table,
      tr("Frontier"),
      paid ? tr("costs one Wealth") : tr("comes with a Threat"),
      table.view.frontier,
      paid ? "buy" : "explore",
    ),
  );
}

/** @type {(table: Table) => object} */
export const supplies = ({ view: { supply, decks } }) =>
  h(
    "p.co-supplies.cl-caption",
    tr("Left: {food} Food, {wealth} Wealth, {threat} Threats, {shipment} Shipments", { ...decks, ...supply }),
  );
