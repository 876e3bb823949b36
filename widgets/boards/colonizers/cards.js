// @ts-check
// The faces of the cards, in the hand and as chips. They are brief, since a hand can hold over twenty.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { icon, opensCard, sentence, tipped, unseen } from "../../core/parts.js";

export const SLOTS = ["planet", "protection", "extractor", "ship", "distance"];
const TYPES = [...SLOTS, "event", "growth"];

/** @type {(table: Table, key: string) => string} */
export const word = (table, key) => table.catalog.words[key] ?? table.catalog.cards[key].name;

/** @type {(table: Table, id: string) => Json} */
export const traits = (table, id) => table.catalog.cards[id].traits;

/** @type {(table: Table, id: string) => string} */
export const typeOf = (table, id) => table.catalog.cards[id].kind;

/**
 * Any card of a kind.
 * @type {(table: Table, kind: string) => Json}
 */
export const sample = (table, kind) =>
  Object.values(table.catalog.cards).find((/** @type {Json} */ face) => face.traits.kind === kind);

/**
 * The drawing of a kind of card, or of a whole type.
 * @type {(kind: string) => unknown}
 */
export const kindArt = (kind) => drawing(TYPES.includes(kind) ? `sp-card-${kind}` : `sp-${kind}`);

/**
 * By type, and within a type so that cards of a kind lie together, with short trips first.
 * @type {(table: Table, ids: string[]) => string[]}
 */
export function sorted(table, ids) {
  const rank = (/** @type {string} */ id) => TYPES.indexOf(typeOf(table, id)) * 100 + (traits(table, id).distance ?? 0);
  return [...ids].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

/**
 * A card's name, the number in its corner and the line under its name.
 * @type {(table: Table, id: string) => [string, string, string]}
 */
function wording(table, id) {
  const face = table.catalog.cards[id];
  const { kind, trait, points, speed, distance, blocks } = traits(table, id);
  if (trait) return [word(table, kind), `+${points}`, word(table, trait)];
  if (speed) return [word(table, kind), `${speed}\u00bb`, tr("Speed {speed}", { speed })];
  if (distance) return [face.name, "", blocks ? tr("No {ship}", { ship: word(table, blocks) }) : tr("Any Ship")];
  return [face.name, "", String(face.text)];
}

/**
 * What a Planet needs, ticked if it is in the hand.
 * @type {(table: Table, id: string) => unknown}
 */
function needs(table, id) {
  const need = (/** @type {string} */ kind) => {
    const has = table.view.hand.some((/** @type {string} */ other) => traits(table, other).kind === kind);
    const words = has
      ? tr("You hold {word}", { word: word(table, kind) })
      : tr("You lack {word}", { word: word(table, kind) });
    return tipped("span.cz-need", words, { class: has && "is-held" }, kindArt(kind), has && icon("check"));
  };
  return h("span.cz-needs.cl-centered", traits(table, id).needs.toReversed().map(need));
}

/** @type {(table: Table, id: string, starred: boolean) => unknown} */
export function handFace(table, id, starred) {
  const face = table.catalog.cards[id];
  const [name, corner, line] = wording(table, id);
  const shown = { "aria-hidden": line === face.text && "true" }; // the picture's tooltip has said it already
  const picture = [drawing(face.icon), corner && h("span.sp-corner", corner)];
  return [
    tipped("span.cl-card-art", `${sentence(face.name)} ${face.text}`, null, picture),
    h("span.cl-card-kind.cl-clipped", face.kindName),
    h("span.cl-card-name", starred && h("span.cz-star", { "aria-hidden": "true" }, "\u2605\u00a0"), name),
    h("span.cl-card-text", shown, line, face.kind === "planet" && needs(table, id)),
    starred && unseen(tr("In your next mission.")),
  ];
}

/**
 * A card or a kind of card, lying on its side. It is a button if it has an `onclick`.
 * @type {(type: string, art: unknown, top: string, name: string, props?: Json) => unknown}
 */
export const chip = (type, art, top, name, props = {}) =>
  h(
    `${props.onclick ? "button" : "span"}.cz-chip.cl-slip.cl-small.cl-paper-part`,
    { ...props, class: [`cl-kind-${type}`, props.class].flat() },
    h("span.cz-chip-art.cl-fitted", art),
    h("span.cz-chip-top", top),
    h("span.cz-chip-name", name),
  );

/**
 * Without other `props`, it opens its card.
 * @type {(table: Table, id: string, top?: string, props?: object) => unknown}
 */
export function cardChip(table, id, top, props) {
  const { kind, icon: art } = table.catalog.cards[id];
  const [name, , line] = wording(table, id);
  const { points, speed } = traits(table, id);
  const usual = speed ? line : word(table, kind) + (points && SLOTS.includes(kind) ? ` +${points}` : "");
  return chip(kind, drawing(art), top ?? usual, name, { key: id, ...opensCard(table, id), ...props });
}

/**
 * Open some cards, in their order, over the rule that they belong to.
 * @type {(table: Table, rule: string, text: string, cards: string[]) => void}
 */
export const lookAt = (table, rule, text, cards) => table.open({ rule, line: { text, data: { cards } } });
