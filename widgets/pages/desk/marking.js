// @ts-check
// A student's answer, the rubric beside it, and the keys that press buttons. `sheet` is described in blocks.js.

import { h } from "../../core/dom.js";
import { button, grid } from "../../core/parts.js";

/** @type {(sheet: Json, block: Protocol.Blocks["answer"]) => unknown} A long one scrolls, so the levels stay in sight. */
export const answer = (sheet, { text, short }) =>
  h("blockquote.cl-students-words", sheet.paper || short ? null : { key: text, tabindex: 0 }, text);

/** @type {(sheet: Json, block: Protocol.Blocks["rubric"]) => unknown} */
export function rubric(sheet, { levels, rows }) {
  const level = (/** @type {Protocol.Button} */ { text, key, pressed, message }) => {
    // The second click of a double click would mark the next student's answer unread.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && sheet.send(message);
    const props = { "aria-pressed": String(pressed), "aria-keyshortcuts": key, onclick };
    return h("th", { scope: "col" }, button(props, h("kbd", { "aria-hidden": "true" }, key), text));
  };
  const row = (/** @type {string[]} */ [name, ...cells]) => [
    h("th", { scope: "row" }, name),
    cells.map((cell) => h("td", cell)),
  ];
  // Tab from the comment stops here first, and not on a level that Enter would give.
  const props = { tabindex: 0, role: "group", "aria-label": "Rubric" };
  return h("div.cl-sheet-table.cl-rubric", props, grid("table", levels.map(level), rows.map(row)));
}

/**
 * Presses the button that has the key, unless the key is being typed or is working a menu.
 * @param {KeyboardEvent} event
 */
export function pressByKey(event) {
  const { key, repeat, altKey, ctrlKey, metaKey } = event;
  const [root, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  const typing = target.matches("textarea, input:not([type=checkbox])") || (target.matches("select") && key.length > 1);
  if (typing || repeat || altKey || ctrlKey || metaKey) return;
  const buttons = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[aria-keyshortcuts]")]);
  const found = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === key);
  if (!found) return;
  event.preventDefault();
  found.click();
}
