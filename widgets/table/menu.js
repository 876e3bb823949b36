// @ts-check
// The one menu of a board: Python's tools, the rules, the keys, the story's pace and the sound.

import { h } from "../core/dom.js";
import { icon } from "../core/icon.js";
import { tr } from "../core/language.js";
import { button, capital } from "../core/parts.js";
import { openAids } from "../reading/aids.js";
import { setSound, soundIsOn } from "./sounds.js";

const PACES = { auto: tr("Tell it to me"), step: tr("Step by step"), instant: tr("Skip the telling") };
/** @type {Record<string, string>} */
const ICONS = {
  Hint: "lightbulb",
  Undo: "undo-2",
  Rematch: "refresh-cw",
  "Start again": "refresh-cw",
  Daily: "calendar-days",
  "Set up": "settings",
  "Step away": "bot",
  Download: "download",
  Open: "folder-open",
};

/**
 * @typedef {object} Menu
 * @property {boolean} open
 * @property {(open: boolean) => void} show
 * @property {Protocol.Tool[]} tools
 * @property {(tool: Protocol.Tool) => void} use
 * @property {import("./teller.js").Teller} teller
 */

/** @type {(table: Table, menu: Menu) => object} */
function entries(table, { show, tools, use, teller }) {
  /** @type {(iconName: string, words: string, about: string, action: (root: Element) => void) => object} */
  const entry = (iconName, words, about, action) => {
    const onclick = (/** @type {Json} */ { target }) => {
      const root = target.closest(".cl-root");
      show(false);
      action(root);
    };
    return h("button.cl-tool.cl-row.cl-caption", { onclick }, icon(iconName), h("b", words), " ", about);
  };
  const pace = (/** @type {string[]} */ [value, text]) =>
    h("option", { key: value, value, selected: value === teller.pace }, text);
  const setPace = (/** @type {Json} */ { target }) => teller.setPace(target.value);
  const toggle = (/** @type {Json} */ { target }) => setSound(target.checked);
  return h(
    "div.cl-menu.cl-slip",
    { role: "group", "aria-label": tr("Menu") },
    tools.map((tool) => entry(ICONS[tool.name], tool.words, tool.about, () => use(tool))),
    entry("book-open", capital(table.catalog.rulesName), "", () => table.open({})),
    entry("keyboard", tr("Keys"), tr("Play without a mouse"), () => table.open({ keys: true })),
    entry("a-large-small", tr("Reading"), tr("Read aloud, and text size"), openAids),
    h(
      "label.cl-tool.cl-row.cl-caption",
      icon("scroll-text"),
      h("b", tr("Story")),
      h("select", { "aria-label": tr("How the story is told"), onchange: setPace }, Object.entries(PACES).map(pace)),
    ),
    h(
      "label.cl-tool.cl-row.cl-caption",
      icon("volume-2"),
      h("b", tr("Sound")),
      h("input", { type: "checkbox", checked: soundIsOn(), onchange: toggle }),
    ),
  );
}

/**
 * It stays within reach when a panel covers the board, so that a finished game can be undone or downloaded.
 * @type {(table: Table, menu: Menu) => object}
 */
export function menu(table, state) {
  const props = {
    class: "cl-menu-button",
    "aria-expanded": String(state.open),
    onclick: () => state.show(!state.open),
  };
  return h("div.cl-tools", button(props, tr("Menu"), icon("chevron-down")), state.open && entries(table, state));
}
