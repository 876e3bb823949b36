// @ts-check
// The lab's own blocks: the heading of a result, and a review's sums and turning points.

import { cover } from "../core/banner.js";
import { h } from "../core/dom.js";
import { button, sends } from "../core/parts.js";

/**
 * A screen reader hears the result, and not every count on the way to it.
 * @param {unknown} _
 * @param {Protocol.Blocks["result"]} block
 */
export const result = (_, { text, busy, arrives }) =>
  h("div.cl-report-heading", { role: "status", "aria-busy": String(busy), "data-arrives": arrives }, text);

/**
 * @param {{ send(message: Protocol.ButtonMessage): void }} sheet
 * @param {Protocol.Blocks["findings"]} block
 */
export const findings = (sheet, { cards }) =>
  h(
    "div.cl-findings.cl-fill",
    cards.map(({ title, text, number, tone, board, button: action }) =>
      h(
        "section.cl-finding.cl-stack.cl-slip",
        { class: `is-${tone}` },
        h("h3.cl-row", h("span.cl-disc", number), title),
        h("figure", cover(board.svg), h("figcaption.cl-caption", board.caption)),
        h("p", text),
        button({ ...sends(sheet, action.message, true), "aria-label": `${action.text}: ${title}` }, action.text),
      ),
    ),
  );

/**
 * @param {unknown} _
 * @param {Protocol.Blocks["ledger"]} block
 */
export const ledger = (_, { entries }) =>
  h(
    "dl.cl-ledger",
    entries.map(([name, figure, note]) =>
      h("div", h("dt", name), h("dd", h("b", figure), " ", h("span.cl-caption", note))),
    ),
  );
