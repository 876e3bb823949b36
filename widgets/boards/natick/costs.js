// @ts-check
// What everything costs, with the coins that the viewer lacks faded.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { capital, unseen } from "../../core/parts.js";
import { coinsOf, ownSeat, PICTURES } from "./pieces.js";

/** @type {Record<string, string>} The pieces that each thing is made from. */
const PIECES = { road: "tiles", village: "villages", town: "towns", trader: "pawns", knight: "pawns" };

/** @type {(table: Table, counts: [string, number][]) => string} */
const inWords = (table, counts) => counts.map((each) => coinsOf(table, ...each)).join(", ") || tr("nothing");

/**
 * What, besides coins, keeps the viewer from building this.
 * @type {(table: Table, what: string) => string | false}
 */
function obstacle(table, what) {
  const { spare, stack, colonies } = table.view;
  if (what === "scout") return stack.length < 2 && tr("none left");
  if (!spare[PIECES[what]]) return tr("none left");
  return !colonies[ownSeat(table)].sites[what].length && (what === "village" ? tr("road first") : tr("no place"));
}

/** @type {(table: Table, what: string) => object} */
function cost(table, what) {
  const { view, catalog } = table;
  const { held } = view.colonies[ownSeat(table)];
  /** @type {[string, number][]} */
  const due = Object.entries(view.costs[what]);
  const lack = due.filter(([resource, count]) => count > held[resource]);
  const rebuilt = catalog.rules[`${what}-cost`].source === "reconstruction";
  const [scores, blocked] = [!["road", "scout"].includes(what), obstacle(table, what)];
  const coins = due.map(([resource, count]) =>
    Array.from({ length: count }, (_, place) =>
      h("span", { class: place >= held[resource] && "is-lacking" }, drawing(resource)),
    ),
  );
  return h(
    "button.nk-cost",
    {
      class: !lack.length && !blocked && what !== "scout" && "is-ready",
      onclick: () => table.open({ rule: what }),
    },
    drawing(PICTURES[what], catalog.players[ownSeat(table)].color),
    h("b.cl-name", capital(catalog.words[`a-${what}`]), rebuilt && "*"),
    h("small", blocked || (scores && tr("+1 point"))),
    h("span.nk-price", coins),
    unseen(
      tr("Costs {cost}. You lack {lack}.", {
        cost: inWords(table, due),
        lack: inWords(
          table,
          lack.map(([resource, count]) => [resource, count - held[resource]]),
        ),
      }),
    ),
  );
}

/** @param {Table} table */
export function costs(table) {
  const { villages, towns, pawns } = table.view.spare;
  return h(
    "section.nk-costs.cl-fill.cl-small.cl-paper-part",
    { "aria-label": tr("Costs") },
    h("p.nk-costs-head.cl-across.cl-caption", h("b", tr("Costs")), ` ${tr("You lack the faded coins.")}`),
    Object.keys(table.view.costs).map((what) => cost(table, what)),
    h(
      "p.nk-costs-note.cl-across.cl-caption",
      `* ${tr("Our reconstruction.")} `,
      h("span", tr("Left: villages {villages}, towns {towns}, pawns {pawns}.", { villages, towns, pawns })),
    ),
  );
}
