// @ts-check
// The others at a live table: a bar that says who is there, and their questions, which lie on the board.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { button, icon, sends, unseen } from "../core/parts.js";

/** @type {(table: Table, buttons: Protocol.BarButton[]) => object[]} */
const asButtons = (table, buttons) =>
  buttons.map(([what, words, main]) => button({ key: what, ...sends(table, { do: "company", what }, main) }, words));

/** @type {(table: Table, company: Protocol.Company) => object} */
export function companyBar(table, { seats, note, buttons }) {
  const chip = (/** @type {(typeof seats)[0]} */ seat) =>
    h(
      "li",
      { class: [seat.turn && "is-turn", seat.note && "is-absent"], style: `--seat: ${seat.color}` },
      h("b", { translate: "no" }, seat.name),
      seat.note && `: ${seat.note}`,
      seat.turn && unseen(tr("(to move)")),
    );
  return h(
    "div.cl-company.cl-row.cl-wrap",
    h("ul.cl-wrap", { "aria-label": tr("At this table") }, seats.map(chip)),
    h("span", note),
    asButtons(table, buttons),
  );
}

/** @type {(table: Table, company: Protocol.Company) => unknown} */
export const companyQuestion = (table, { question, answers }) =>
  question &&
  h(
    "div.cl-notice.cl-row.cl-slip.is-question",
    { key: question },
    icon("users"),
    h("span", question),
    asButtons(table, answers),
  );
