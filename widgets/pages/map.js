// @ts-check
// A sketch map, whose shapes colonialab/history/sketch.py has placed. `sheet` is described in blocks.js.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { button } from "../core/parts.js";
import { prose } from "./prose.js";

/**
 * A name can be tapped on the map. The buttons under it do the same for a keyboard, or a finger on a small screen.
 * @param {Json} sheet
 * @param {Protocol.Blocks["map"]} map
 */
export function sketchMap(sheet, { title, description, caption, width, height, shapes, about }) {
  const chosen = sheet.chosen?.[title];
  const choose = (/** @type {string} */ name) => () => sheet.choose(title, name === chosen ? null : name);
  const drawn = shapes.map(({ tag, attributes, text, name = "" }) => {
    const tappable = about[name] && !sheet.paper;
    const tap = tappable && { "data-name": name, "data-chosen": name === chosen, onclick: choose(name) };
    return h(tag, { ...attributes, ...tap }, text);
  });
  const names = Object.keys(about).map((name) =>
    button({ class: name === chosen && "is-main", "aria-pressed": `${name === chosen}`, onclick: choose(name) }, name),
  );
  const sentence = chosen && h("div.cl-aside", h("b", `${chosen}. `), prose(sheet, about[chosen]));
  return h(
    "figure.cl-map-figure",
    h("svg.cl-map", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description }, drawn),
    !sheet.paper &&
      names.length > 0 && [
        h("div.cl-map-names.cl-row.cl-wrap.cl-small", tr("Tap a name:"), names),
        h("div", { role: "status" }, sentence),
      ],
    h("figcaption", h("b", `${title}. `), prose(sheet, caption)),
  );
}
