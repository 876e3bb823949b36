// @ts-check
// A review's graph: the chance through a game. Pointing at it names a decision, and a click goes back to that one.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";

/** @typedef {Protocol.Blocks["chances"]} Block */
/** @typedef {{ chosen: Json, choose(among: string, value: unknown): void, send(message: Json): void }} Sheet */

const MOST_ROUNDS_NAMED = 10;
const CAUSES = { choice: tr("Your choice"), rival: tr("A rival's choice") };
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity };

/** The drawing stretches to any width, so its words are laid over it and keep their size. */
const at = (/** @type {number} */ x, y = 0) => `left: ${x}%; bottom: ${y}%`;

/** @type {(block: Block, x: (place: number) => number) => unknown} */
function drawing({ points, causes, marks }, x) {
  const line = (part = 0, start = 0, end = points.length) =>
    points.slice(start, end).map((point, place) => `${x(start + place)},${100 - point[part]}`);
  return h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    marks.map(({ start, end, tone }) =>
      h("rect.cl-chances-turn", { class: `is-${tone}`, x: x(start), width: x(end) - x(start), height: 100 }),
    ),
    h("path.cl-chances-rule", { d: "M0 50H100" }),
    h("polygon.cl-chances-band", { points: [...line(1), ...line(2).reverse()].join(" ") }),
    h("polyline.cl-chances-line", { points: line().join(" ") }),
    causes.map(
      (cause, place) =>
        cause && h("polyline.cl-chances-line", { class: `is-${cause}`, points: line(0, place, place + 2).join(" ") }),
    ),
  );
}

/** @type {(block: Block, x: (place: number) => number) => unknown} */
function rounds({ decisions }, x) {
  let last = -Infinity;
  return decisions.map(({ at: place, round }, index) => {
    if (!round || round === decisions[index - 1]?.round || x(place) - last < 80 / MOST_ROUNDS_NAMED) return null;
    last = x(place);
    return h("span.cl-chances-round", { style: `left: ${last}%` }, round);
  });
}

/** @type {(sheet: Sheet, block: Block) => unknown} */
export function chances(sheet, block) {
  const { title, description, hint, points, causes, decisions, marks } = block;
  const x = (/** @type {number} */ place) => (100 * place) / (points.length - 1);
  const now = sheet.chosen.decision;
  const chosen = decisions[now];
  const point = (/** @type {number} */ index) => index !== now && sheet.choose("decision", index);
  const go = (/** @type {number} */ action) => sheet.send({ do: "act", action });
  const under = (/** @type {Json} */ { clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const place = ((clientX - left) / width) * (points.length - 1);
    return Math.max(
      0,
      decisions.findLastIndex((each) => each.at <= place + 0.25),
    );
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter") go(now ?? 0);
    else if (event.key in KEYS) point(Math.max(0, Math.min(decisions.length - 1, (now ?? -1) + KEYS[event.key])));
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const said = chosen && tr("{text}. Chance after it: {chance}.", { text: chosen.text, chance: chosen.chance });
  const plot = h(
    "div.cl-chances-plot",
    {
      role: "slider",
      tabindex: 0,
      "aria-label": tr("{title}. {description} The arrow keys go through your decisions, and Enter tries one again.", {
        title,
        description,
      }),
      "aria-valuemin": 1,
      "aria-valuemax": decisions.length,
      "aria-valuenow": (now ?? 0) + 1,
      "aria-valuetext": said,
      onpointermove: (/** @type {Json} */ event) => point(under(event)),
      onclick: (/** @type {Json} */ event) => go(under(event)),
      onkeydown,
    },
    drawing(block, x),
    [0, 50, 100].map((level) => h("span.cl-chances-level", { style: at(0, level) }, `${level}%`)),
    rounds(block, x),
    chosen && h("span.cl-chances-cursor", { style: at(x(chosen.at)) }),
    marks.map(({ start, end, tone }, index) =>
      h("span.cl-chances-mark.cl-disc", { class: `is-${tone}`, style: at(x((start + end) / 2), 100) }, index + 1),
    ),
  );
  const key = (/** @type {string} */ kind, /** @type {string} */ words) =>
    h("span", h("i.cl-chances-key", { class: `is-${kind}` }), ` ${words}`);
  const legend = [
    key("band", tr("Likely range")),
    Object.entries(CAUSES).map(([cause, words]) => causes.some((each) => each === cause) && key(cause, words)),
  ];
  return h(
    "figure.cl-chances",
    h("div.cl-chances-head.cl-wrap", h("b.cl-subhead", title), legend),
    plot,
    h("figcaption", h("span", said || hint), h("span", tr("Round"))),
  );
}
