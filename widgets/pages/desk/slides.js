// @ts-check
// Slides for a projector. On paper, each has a page. `sheet` is described in blocks.js.

import { cover } from "../../core/banner.js";
import { h } from "../../core/dom.js";
import { speaking, tr } from "../../core/language.js";
import { button, icon } from "../../core/parts.js";

/** @type {Record<string, number>} A presenter's clicker sends the page keys. */
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** @param {Json} event */
function fillTheScreen({ currentTarget }) {
  const box = currentTarget.closest(".cl-slides");
  box.focus();
  return document.fullscreenElement ? document.exitFullscreen() : box.requestFullscreen();
}

/** @type {(sheet: Json, block: Protocol.Blocks["slides"], draw: (blocks: Protocol.Block[]) => unknown) => unknown} */
export function slides(sheet, block, draw) {
  const slide = (/** @type {(typeof block.slides)[0]} */ { title, blocks }) =>
    h(
      "section.cl-slide",
      { key: title, lang: block.language.tag },
      h("h2", title),
      speaking(block.language, () => draw(blocks)),
    );
  if (sheet.paper) return block.slides.map((each) => h("div.cl-slides", slide(each)));
  const last = block.slides.length - 1;
  const now = Math.min(last, sheet.chosen.slide ?? 0);
  const turn = (/** @type {number} */ by) => sheet.choose("slide", Math.max(0, Math.min(last, now + by)));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    turn(KEYS[event.key]);
  };
  const controls = h(
    "div.cl-buttons",
    document.fullscreenEnabled &&
      button({ class: "is-main", onclick: fillTheScreen }, icon("maximize"), tr("Full screen")),
    last > 0 && [
      button({ onclick: () => turn(-1) }, icon("arrow-left"), tr("Back")),
      button({ onclick: () => turn(1) }, tr("Next"), icon("arrow-right")),
      h(
        "span",
        { role: "status" },
        tr("{now} of {last}. The arrow keys turn the slides.", { now: now + 1, last: last + 1 }),
      ),
    ],
  );
  const props = { tabindex: 0, role: "group", "aria-label": tr("Slides"), onkeydown };
  return h("div.cl-slides", props, controls, slide(block.slides[now]));
}

/** @type {(sheet: unknown, block: Protocol.Blocks["drawings"]) => unknown} */
export const drawings = (_, block) =>
  h(
    "div.cl-drawings",
    block.drawings.map(({ svg, caption }) => h("figure", cover(svg), caption && h("figcaption", caption))),
  );

/** @type {(sheet: unknown, block: Protocol.Blocks["qr"]) => unknown} */
export const qr = (_, { image }) => h("img.cl-qr", { src: image, alt: tr("The link, as a QR code") });
