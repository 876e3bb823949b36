// @ts-check
// The mission builder: five slots that show which cards fit, and what is still missing.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveProps, sends, without } from "../../core/parts.js";
import { cardChip, chip, kindArt, SLOTS, typeOf, word } from "./cards.js";
import { currentPlan, planned, planPoints, tripLength, wanted } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** @type {(table: Table, plan: Plan, slot: string) => unknown} */
function gap(table, plan, slot) {
  const kind = wanted(table, plan, slot);
  const blocked = slot === "distance" && table.view.hand.some((/** @type {string} */ id) => typeOf(table, id) === slot);
  const waits = !plan.planet && (slot === "protection" || slot === "extractor");
  const name = kind
    ? word(table, kind)
    : blocked
      ? tr("Not one that blocks")
      : waits
        ? tr("To suit the Planet")
        : tr("Any");
  const top = waits ? word(table, slot) : tr("No {slot}", { slot: word(table, slot) });
  return chip(slot, kindArt(kind ?? slot), top, name, { key: slot, class: "is-gap" });
}

/** @type {(table: Table, plan: Plan, slot: string) => unknown} */
function slotted(table, plan, slot) {
  const id = plan[slot];
  const { draft } = table.view;
  if (!id) return gap(table, plan, slot);
  if (draft.includes(id)) return cardChip(table, id, `\u2713 ${tr("Loaded")}`);
  const move = draft.length ? `load:${id}` : slot === "planet" && table.ask?.kind === "turn" && `launch:${id}`;
  return cardChip(table, id, undefined, move ? moveProps(table, move) : {});
}

/** @type {(table: Table, plan: Plan) => unknown} */
function summary(table, plan) {
  const count = planned(plan).length;
  const turns = plan.ship && plan.distance && tripLength(table, plan.ship, plan.distance);
  return h(
    "p.cz-summary",
    h("b.cl-name", tr("Next mission")),
    h(
      "span",
      count === SLOTS.length
        ? ` ${tr("{points} points", { points: planPoints(table, plan) })}`
        : ` ${tr("{count} of {total} cards", { count, total: SLOTS.length })}`,
    ),
    turns && h("span", ` ${tr("{turns}-turn trip", { turns })}`),
  );
}

/** @param {Table} table */
export function builder(table) {
  const plan = currentPlan(table);
  return h(
    "div.cz-bench.cl-centered.cl-small.cz-builder",
    { key: "builder", role: "group", "aria-label": tr("Mission builder") },
    summary(table, plan),
    SLOTS.map((slot) => slotted(table, plan, slot)),
  );
}

/**
 * Loads the rest of the cards in the slots at one click.
 * @param {Table} table
 */
export function loadAll(table) {
  if (table.ask?.kind !== "load") return null;
  const moves = without(planned(currentPlan(table)), table.view.draft).map((id) => `load:${id}`);
  return button({ key: "load", ...sends(table, { do: "moves", moves }, true) }, tr("Launch with these"));
}
