// @ts-check
// Coins, dice and pieces, and the names of the players who hold them.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { unseen } from "../../core/parts.js";

export const RESOURCES = ["wood", "stone", "grain", "iron"];

/** @type {Record<string, string>} */
export const PICTURES = {
  road: "short-road",
  village: "village",
  town: "town",
  trader: "trader",
  knight: "knight",
  scout: "spyglass",
};

/** @param {string} face */
export const isNumber = (face) => /^\d$/.test(face);

/** @param {string} region */
export const resourceOf = (region) => region.split("-")[0];

/**
 * The seat whose colony lies nearest. Someone who only watches sits behind the first seat.
 * @type {(table: Table) => number}
 */
export const ownSeat = (table) => table.view.seat ?? 0;

/** @type {(table: Table, seat: number) => string} */
export const nameOf = (table, seat) => (seat === table.view.seat ? tr("You") : table.catalog.players[seat].name);

/** @type {(table: Table, resource: string, count: number) => string} */
export const coinsOf = (table, resource, count) =>
  tr("{count} {resource}", { count, resource: table.catalog.words[resource] });

/** @type {(table: Table, resource: string, count: number) => object} */
export const amount = (table, resource, count) =>
  h("span.nk-amount", drawing(resource), `${coinsOf(table, resource, count)} `);

/** @type {(table: Table, face: string) => unknown} */
export const dieFace = (table, face) => [
  drawing(`die-${face}`),
  isNumber(face) ? unseen(face) : h("span", `${table.catalog.words[face]} `),
];
