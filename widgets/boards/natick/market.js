// @ts-check
// Trades: with the pool, by the traders, and with the other player.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, moveProps, movesOf } from "../../core/parts.js";
import { amount, nameOf, RESOURCES, resourceOf } from "./pieces.js";

/** @type {(kind: string, title: string, ...contents: unknown[]) => object} */
const trades = (kind, title, ...contents) =>
  h(`div.nk-trades.cl-slip.cl-paper-part.is-${kind}`, { key: kind }, h("b.cl-name.cl-across", title), contents);

/** @type {(table: Table, move: string, refused: string, ...contents: unknown[]) => object} */
function deal(table, move, refused, ...contents) {
  const props = moveProps(table, move);
  return button({ key: move, ...props, says: props.says || refused }, contents);
}

/**
 * Where two regions of one kind lie beside traders, only the number tells their deals apart.
 * @type {(table: Table, move: string) => object}
 */
function traderDeal(table, move) {
  const [verb, region] = move.split(":");
  const { regions } = table.view.colonies[table.view.seat];
  const across = Object.keys(regions).find((id) => id !== region && regions[id].place === regions[region].place);
  const gain = verb === "swap" && across ? drawing(resourceOf(across)) : tr("any");
  const terms = h("span", verb === "swap" ? 1 : 2, drawing(resourceOf(region)), "\u2192", gain);
  return deal(table, move, "", terms, h("small", ` ${table.catalog.cards[region].name}`));
}

/** @param {Table} table */
export function market(table) {
  const rate = table.view.options.pool_rate;
  const poolDeal = (/** @type {string} */ resource) =>
    deal(
      table,
      `pool:${resource}`,
      tr("Not yet: {word}.", { word: table.catalog.words[resource] }),
      h("span", rate, drawing(resource), `\u2192${tr("any")}`),
    );
  const byTrader = [...movesOf(table, "swap"), ...movesOf(table, "sell")].map((move) => traderDeal(table, move));
  return [
    trades("pool", tr("Trade with the pool"), RESOURCES.map(poolDeal)),
    byTrader.length > 0 && trades("trader", tr("Trade by trader, once a turn each"), byTrader),
  ];
}

/**
 * The two sides of an offer. The side that is being written has a button for each resource.
 * @param {Table} table
 */
export function offer(table) {
  const { view, ask, line } = table;
  const { words } = table.catalog;
  /** @type {Record<string, string[]>} */
  const terms = view.offer ?? line?.data;
  return ["give", "ask"].map((verb, place) => {
    const count = (/** @type {string} */ resource) => terms[verb].filter((each) => each === resource).length;
    const goods = RESOURCES.filter(count).map((resource) => amount(table, resource, count(resource)));
    return trades(
      verb,
      (view.active + place) % 2 === view.seat
        ? tr("You would give")
        : tr("{name} would give", { name: nameOf(table, (view.active + place) % 2) }),
      h("p.cl-across", goods.length ? goods : tr("Nothing yet")),
      ask?.kind === verb &&
        RESOURCES.map((each) =>
          deal(table, `${verb}:${each}`, "", h("span", "+", drawing(each)), h("small", words[each])),
        ),
    );
  });
}
