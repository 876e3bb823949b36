// @ts-check
// A translated paragraph's English, which the reader can ask to see under it.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";

/**
 * Makes kinds of block whose `own` drawing ends with the button that `offer` holds.
 * @param {(sheet: Json, blocks: Protocol.Block[]) => unknown} draw
 * @returns {(own: (sheet: Json, block: Json, offer?: unknown) => unknown) => (sheet: Json, block: Json) => unknown}
 */
export const twinning = (draw) => (own) => (sheet, block) => {
  if (!block.twin || sheet.paper) return own(sheet, block);
  const name = `twin ${JSON.stringify(block.twin)}`;
  const open = Boolean(sheet.chosen[name]);
  const onclick = () => sheet.choose(name, !open);
  const props = { "aria-expanded": String(open), title: tr("Show this in English too"), onclick };
  return [
    own(sheet, block, [" ", h("button.cl-twin-offer", props, tr("In English"))]),
    open && h("div.cl-twin", { lang: "en" }, draw({ ...sheet, glossary: [] }, [block.twin])),
  ];
};
