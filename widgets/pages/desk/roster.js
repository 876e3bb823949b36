// @ts-check
// A live class at a glance: a tile for each student. `sheet` is described in blocks.js.

import { h } from "../../core/dom.js";

/** @type {(sheet: Json, block: Protocol.Blocks["roster"]) => unknown} */
export function roster(sheet, { steps, students }) {
  const tile = (/** @type {(typeof students)[0]} */ { id, name, step, lines, flag, chosen }) => {
    const props = {
      key: id,
      class: flag && `is-${flag}`,
      "aria-pressed": String(chosen),
      onclick: () => sheet.send({ do: "student", student: id }),
    };
    const bars = Array.from({ length: steps }, (_, place) => h("i", { class: place < step && "is-reached" }));
    return h(
      "button.cl-pupil.cl-stack.cl-slip",
      props,
      h("b", { translate: "no" }, name),
      h("span.cl-pupil-steps", { "aria-hidden": "true" }, bars),
      lines.map((line) => h("span", line)),
    );
  };
  return h("div.cl-roster", { role: "group", "aria-label": "The students" }, students.map(tile));
}
