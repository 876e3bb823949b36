// @ts-check
// The dice in their two trays: to divide, to choose from, or once they have their owners.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveProps, without } from "../../core/parts.js";
import { buttonRow } from "../../table/layout.js";
import { amount, dieFace, isNumber, nameOf, ownSeat } from "./pieces.js";

/** `table.picked` is this, or else says of each die whether it lies in the second tray. */
const EVERY_WAY = "every-way";

/** @type {Record<string, (coins: number) => string>} */
const EFFECTS = {
  harvest: () => tr("1 of any"),
  advantage: () => tr("swap 1"),
  tournament: () => tr("take 1"),
  raid: (coins) => tr("lose {count}", { count: Math.floor(coins / 2) }),
};

/**
 * What these dice would give one player, as things stand.
 * @type {(table: Table, seat: number, faces: string[]) => object}
 */
function outlook(table, seat, faces) {
  const { outlook: yields, events, held } = table.view.colonies[seat];
  const coins = Object.values(held).reduce((sum, count) => sum + count, 0);
  const gains = [
    ...Object.entries(yields[faces.filter(isNumber).join("")]).map(([resource, count]) =>
      amount(table, resource, count),
    ),
    ...faces
      .filter((face) => events.includes(face) && !table.view.chosen)
      .map((face) => h("span.nk-amount", { class: `is-${face}` }, drawing(`die-${face}`), `${EFFECTS[face](coins)} `)),
  ];
  const { name, color } = table.catalog.players[seat];
  const who = table.view.seat === null ? `${name}:` : seat === table.view.seat ? tr("You'd get") : tr("They'd get");
  return h(
    "span.nk-outlook",
    h("b", { style: `color: ${color}` }, table.view.chosen ? tr("To collect") : who, " "),
    h("span.nk-gains", gains.length ? gains : `${tr("nothing")} `),
  );
}

/** @type {(table: Table, faces: string[]) => object[]} */
const dice = (table, faces) => faces.map((face) => h("span.nk-die", { key: face }, dieFace(table, face)));

/** @type {(table: Table, faces: string[], shown?: unknown[], seats?: number[]) => unknown} */
const contents = (table, faces, shown = dice(table, faces), seats = [ownSeat(table), 1 - ownSeat(table)]) => [
  h("span.nk-dice.cl-centered.cl-row.cl-wrap", faces.length ? shown : `${tr("No dice")} `),
  table.view.colonies[0].outlook &&
    h(
      "span.nk-outlooks.cl-paper-part",
      seats.map((seat) => outlook(table, seat, faces)),
    ),
];

/** @type {(table: Table, children: unknown, props?: object) => unknown} */
function trays({ view, catalog, open }, children, props) {
  const aside = view.aside.map((/** @type {string} */ face) => catalog.words[face]).join(", ");
  const why = h("button.cl-why", { onclick: () => open({ rule: "set-aside" }) }, tr("Set aside:"));
  return [
    h("div.nk-trays", { key: `${view.round} ${view.active}`, ...props }, children),
    aside && h("p.nk-aside", why, aside),
  ];
}

/** @param {Table} table */
function everyWay(table) {
  const pictures = (/** @type {string[]} */ faces) =>
    h(
      "span",
      faces.map((face) => drawing(`die-${face}`)),
    );
  const ways = Object.keys(table.ask?.moves ?? {}).map((move) => {
    const smaller = move.split(":").slice(1);
    return button(
      { key: move, ...moveProps(table, move) },
      pictures(smaller),
      pictures(without(table.view.dice, smaller)),
    );
  });
  return [
    h("div.nk-ways", ways),
    buttonRow(button({ key: "ways", onclick: () => table.pick(null) }, tr("Back to the trays"))),
  ];
}

/**
 * Python hears only of the finished division, which is named for one of its two sets.
 * @param {Table} table
 */
export function dividing(table) {
  if (table.picked === EVERY_WAY) return everyWay(table);
  /** @type {string[]} */
  const faces = table.view.dice;
  const first = table.hint?.split(":").slice(1) ?? faces.slice(0, Math.ceil(faces.length / 2));
  const copies = (/** @type {string[]} */ among, /** @type {string} */ face) =>
    among.filter((each) => each === face).length;
  /** @type {boolean[]} */
  const second = table.picked ?? faces.map((face, index) => copies(faces.slice(0, index), face) >= copies(first, face));
  const sets = [false, true].map((side) => faces.filter((_, index) => second[index] === side));
  /** @type {(face: string, index: number) => object} */
  const movable = (face, index) => {
    const onclick = (/** @type {Json} */ { currentTarget }) => {
      const frame = currentTarget.closest(".cl-frame");
      table.pick(second.with(index, !second[index]));
      frame.querySelector(`[data-die="${index}"]`).focus({ preventScroll: true });
    };
    const says = isNumber(face)
      ? tr("Move the {number} to the other tray:", { number: face })
      : tr("Move {event} to the other tray:", { event: table.catalog.words[face] });
    return h("button.nk-die", { key: index, "data-die": index, says, onclick }, dieFace(table, face));
  };
  const tray = (/** @type {string} */ name, /** @type {number} */ side) => {
    const shown = faces.map((face, index) => Number(second[index]) === side && movable(face, index));
    return h("div.nk-tray.cl-stack", { role: "group", "aria-label": name }, contents(table, sets[side], shown));
  };
  const move = sets.map((set) => ["divide", ...set].join(":")).find(table.may);
  const others = {
    key: "ways",
    "data-reveals": Object.keys(table.ask?.moves ?? {}).join(" "),
    onclick: () => table.pick(EVERY_WAY),
  };
  return [
    trays(table, [tr("First tray"), tr("Second tray")].map(tray), {
      "aria-live": "polite",
      class: !table.picked && "is-thrown",
    }),
    buttonRow(
      button({ key: "divide", ...moveProps(table, move, "is-main"), says: null }, tr("Offer these trays")),
      button(others, tr("All splits")),
    ),
  ];
}

/** @param {Table} table */
export function choosing(table) {
  const tray = (/** @type {string} */ move, /** @type {number} */ side) =>
    h(
      "button.nk-tray.cl-stack",
      { ...moveProps(table, move), says: null },
      contents(table, table.view.sets[side]),
      h("span.cl-card-verb", tr("Keep these")),
    );
  return trays(table, ["choose:first", "choose:second"].map(tray), { class: "is-thrown" });
}

/**
 * The dice as they lie, with nothing to decide about them.
 * @param {Table} table
 */
export function lying(table) {
  const { dice: faces, sets, chosen } = table.view;
  if (!sets.length)
    return (
      faces.length > 0 &&
      trays(table, h("div.nk-tray.cl-stack", h("span.nk-dice.cl-centered.cl-row.cl-wrap", dice(table, faces))), {
        class: "is-thrown",
      })
    );
  const tray = (/** @type {number} */ seat) =>
    h(
      "div.nk-tray.cl-stack",
      chosen && h("b", nameOf(table, seat)),
      contents(table, sets[seat], undefined, chosen ? [seat] : undefined),
    );
  return trays(table, (chosen ? [ownSeat(table), 1 - ownSeat(table)] : [0, 1]).map(tray));
}
