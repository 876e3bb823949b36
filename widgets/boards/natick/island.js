// @ts-check
// What stands on the scene: each player's flag, a button on each region, and the dashed places to build.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { capital, moveProps, movesOf, opensCard, signed } from "../../core/parts.js";
import { spot } from "../../table/scene.js";
import { nameOf, ownSeat, PICTURES, resourceOf } from "./pieces.js";

/** @type {(table: Table, seat: number) => object} */
function flag(table, seat) {
  const { score, events, unguarded } = table.view.colonies[seat];
  const goal = table.view.options.points_to_win;
  const pips = Array.from({ length: goal }, (_, place) => h("i", { class: place < score && "is-won" }));
  return h(
    "div.nk-flag.cl-row.cl-small",
    {
      style: `--seat: ${table.catalog.players[seat].color}`,
      class: [seat && "is-pointed", seat === ownSeat(table) && "is-own"],
    },
    h("b.cl-clipped", nameOf(table, seat)),
    h("span.nk-pips", pips),
    ` ${tr("{score} of {goal} points", { score, goal })} `,
    events.includes("raid") && h("span.nk-danger", drawing("bell"), tr("{unguarded} unguarded", { unguarded })),
  );
}

/**
 * Each click selects one more of the region's coins, until there is none left to add. The next puts them all back.
 * @type {(table: Table, move: string, coins: number) => { props: object, count: number }}
 */
function selecting(table, move, coins) {
  const pieces = Array.from({ length: coins }, (_, place) => `${move} ${place}`);
  const taken = pieces.filter((piece) => table.selected.has(piece));
  const next = pieces.find((piece) => !taken.includes(piece));
  const done = taken.length > 0 && table.selected.size === table.several?.count;
  const onclick = () => {
    for (const piece of next && !done ? [next] : taken) table.select(piece, move);
  };
  const props = { ...moveProps(table, move, "cl-card-face"), "aria-pressed": String(taken.length > 0), onclick };
  return { props, count: taken.length };
}

/** @type {(table: Table, seat: number, id: string) => object} */
function region(table, seat, id) {
  const { coins, guarded } = table.view.colonies[seat].regions[id];
  const verb = ["pay", "receive", "take"].find((each) => movesOf(table, each).length);
  const move = `${verb}:${id}`;
  const selection = table.several && table.may(move) ? selecting(table, move, coins) : null;
  const plain = { says: tr("About {name},", { name: table.catalog.cards[id].name }), ...opensCard(table, id) };
  /** @type {Json} */
  const props = selection?.props ?? (verb ? moveProps(table, move) : plain);
  const classes = [props.class, `is-${resourceOf(id)}`, guarded && "is-guarded", seat === ownSeat(table) && "is-own"];
  return h(
    "button.nk-region",
    { ...props, class: classes.flat() },
    h("span.nk-name", capital(table.catalog.words[resourceOf(id)])),
    selection?.count ? h("b.nk-taken", signed(-selection.count)) : null,
  );
}

/**
 * It can be clicked even when the coins are lacking, to hear which.
 * @type {(table: Table, move: string) => object}
 */
function site(table, move) {
  const [what, , side] = move.split(":");
  const props = moveProps(table, move, `is-${what}`, side && `is-${side}`);
  const picture = drawing(PICTURES[what], "#fcf5e1");
  const words = h("span.nk-site-name", "+", h("span", ` ${capital(table.catalog.words[`a-${what}`])}`));
  return h("button.nk-site.cl-row.cl-stack.cl-small", { ...props, says: props.says || tr("Not yet:") }, picture, words);
}

/** @param {Table} table */
export function spots(table) {
  const { view, ask } = table;
  const building = ask?.kind === "build" || ask?.kind === "trade";
  /** @type {string[]} */
  const sites = building ? Object.values(view.colonies[view.seat].sites).flat() : movesOf(table, "road");
  const corner = (/** @type {string} */ move) =>
    h(
      "button.nk-site.cl-row.cl-stack.cl-small.is-corner",
      moveProps(table, move),
      drawing(`region-${ask?.data.region}`),
    );
  return [
    [1 - ownSeat(table), ownSeat(table)].map((seat) => [
      view.seat !== null && spot(table, `flag${seat}`, flag(table, seat)),
      spot(table, `colony${seat}`, h("div.nk-colony", { class: seat === ownSeat(table) && "is-own" })),
      Object.keys(view.colonies[seat].regions).map((id) => spot(table, id, region(table, seat, id))),
    ]),
    // Where a small scene makes places overlap, those that can be built on are on top.
    [false, true].map((legal) =>
      sites.filter((move) => table.may(move) === legal).map((move) => spot(table, move, site(table, move))),
    ),
    movesOf(table, "place").map((move) => spot(table, move, corner(move))),
  ];
}
