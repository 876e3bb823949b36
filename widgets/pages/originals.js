// @ts-check
// A source's original words, and period pictures. `sheet` is described in blocks.js.

import { h } from "../core/dom.js";
import { later, tr } from "../core/language.js";
import { button, icon } from "../core/parts.js";
import { prose } from "./prose.js";

/**
 * @typedef {object} Sheet
 * @property {boolean} [paper]
 * @property {Record<string, number>} chosen What the reader has chosen to see of each thing.
 * @property {(id: string, choice: number) => void} choose
 */
/** @typedef {Protocol.Blocks["original"]} Original */

const ZOOMS = [1, 1.75, 3];
const MARKS = [
  ["[?]", later("letters that could not be read")],
  ["[\u2026]", later("words that we left out")],
];

/** @type {(sheet: Sheet, id: string) => number} */
const choice = (sheet, id) => sheet.chosen[id] ?? 0;

/**
 * @param {Sheet} sheet
 * @param {Original} passage
 */
function words(sheet, { name, about, warning, paragraphs, glossary, credit }) {
  const gate = `warning:${name}`;
  const open = !warning || sheet.paper || choice(sheet, gate) > 0;
  const glossed = { ...sheet, glossary, wordsUsed: undefined };
  const marks = MARKS.filter(([mark]) => paragraphs.some((each) => each.includes(mark)));
  const meanings = glossary.map(([meaning, word]) => [h("b", `${word}: `), `${meaning} `]);
  const turn = () => sheet.choose(gate, open ? 0 : 1);
  return h(
    "div.cl-original",
    h("p.cl-original-about", about),
    warning &&
      h(
        "p.cl-note.cl-original-warning",
        h("span", icon("triangle-alert"), h("b", ` ${tr("Before you read.")} `), warning),
        !sheet.paper &&
          button({ "aria-expanded": String(open), onclick: turn }, open ? tr("Hide the words") : tr("Show the words")),
      ),
    open &&
      h(
        "blockquote",
        paragraphs.map((each) => h("p", prose(glossed, [each]))),
      ),
    open && meanings.length > 0 && h("p.cl-hint", sheet.paper ? meanings : tr("Tap a marked word for its meaning.")),
    h(
      "p.cl-hint",
      open && marks.map(([mark, meaning]) => `${tr("{mark} stands for {meaning}.", { mark, meaning: tr(meaning) })} `),
      credit,
    ),
  );
}

/**
 * A card's retelling and its original words: one or the other on a screen, and both on paper.
 * @param {Sheet} sheet
 * @param {Original} passage
 * @param {unknown} retelling
 */
export function switched(sheet, passage, retelling) {
  if (sheet.paper) return [retelling, h("h4", tr("Original words")), words(sheet, passage)];
  const id = `card:${passage.name}`;
  const sides = [tr("Our retelling"), tr("Original words")].map((label, side) =>
    h("button", { "aria-pressed": String(choice(sheet, id) === side), onclick: () => sheet.choose(id, side) }, label),
  );
  return [
    h("div.cl-original-switch", { role: "group", "aria-label": tr("Which words to read") }, sides),
    choice(sheet, id) ? words(sheet, passage) : retelling,
  ];
}

/**
 * @param {Sheet} sheet
 * @param {Original} passage
 */
export function original(sheet, passage) {
  const [frame, heading] = sheet.paper ? ["div", "h4"] : ["details", "summary"];
  const title = h(heading, tr("Original words: {title}", { title: passage.title }));
  return h(`${frame}.cl-original-alone`, { key: passage.name }, title, words(sheet, passage));
}

/**
 * Zooming keeps the middle of the frame where it is.
 * @param {Sheet} sheet
 * @param {string} id
 * @param {number} step
 * @param {string} label
 */
function zoomButton(sheet, id, step, label) {
  const next = choice(sheet, id) + step;
  /** @param {{ target: Element }} event */
  const onclick = ({ target }) => {
    const frame = target.closest("figure")?.querySelector(".cl-period-picture-frame");
    if (!frame || !ZOOMS[next]) return;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    sheet.choose(id, next);
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  };
  return button({ "aria-disabled": !ZOOMS[next] && "true", onclick }, icon(step > 0 ? "zoom-in" : "zoom-out"), label);
}

/**
 * @param {Sheet} sheet
 * @param {Protocol.Blocks["picture"]} block
 */
export function picture(sheet, { name, title, about, description, question, credit, image }) {
  const id = `picture:${name}`;
  const scrolling = !sheet.paper && {
    tabindex: 0,
    role: "group",
    "aria-label": tr("Picture: {title}", { title }),
    style: `--zoom: ${ZOOMS[choice(sheet, id)]}`,
  };
  return h(
    "figure.cl-period-picture",
    { key: name },
    h("div.cl-period-picture-frame", scrolling || null, h("img", { src: image, alt: title })),
    !sheet.paper &&
      h(
        "div.cl-buttons",
        zoomButton(sheet, id, 1, ` ${tr("Zoom in")}`),
        zoomButton(sheet, id, -1, ` ${tr("Zoom out")}`),
      ),
    h(
      "figcaption",
      h("p", h("b", `${title}. `), about),
      h("p", h("b", `${tr("What it shows.")} `), description),
      h("p.cl-note", h("b", `${tr("Think it over.")} `), question),
      h("p.cl-hint", credit),
    ),
  );
}

/** @param {unknown} drawn The pictures and passages that belong to no card. */
export const further = (drawn) => [
  h("h3", tr("More from the time")),
  h("p", tr("Look at these if you have time. They are to think and talk about, and nothing here is handed in.")),
  drawn,
];
