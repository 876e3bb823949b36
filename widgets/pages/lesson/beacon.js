// @ts-check
// What a teacher can read from across the room: how far a student is, and their call for help.
// It stays in the window while the page scrolls to a board, so it is outside the sheet.

import { h, patch } from "../../core/dom.js";
import { tr } from "../../core/language.js";

/**
 * @param {AbortSignal} signal
 * @returns {(page: Protocol.Page, lower: () => void) => void}
 */
export function beacon(signal) {
  const holder = document.createElement("div");
  signal.addEventListener("abort", () => holder.remove());
  return ({ steps = [], step: now, inClass, help }, lower) => {
    if (!(inClass || help) || signal.aborted) return holder.remove();
    const place = steps.findIndex((step) => step.id === now);
    const bars = steps.map((_, each) => h("span", { class: each <= place && "is-reached" }));
    const flag = [h("b", tr("I need help")), ` ${tr("Step {number}. Click to put this down.", { number: place + 1 })}`];
    patch(holder, [
      h("div.cl-beacon", { "aria-hidden": "true" }, bars),
      ...(help ? [h("button.cl-help-flag", { onclick: lower }, flag)] : []),
    ]);
    if (!holder.isConnected) document.body.append(holder);
  };
}
