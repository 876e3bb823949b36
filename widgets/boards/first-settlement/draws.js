// The Food and Hardship cards that came up, each marked with what it did.

import { h } from "../../dom.js";
import { icon, signed, tile } from "../../parts.js";

const NAMED_FOOD = 16;

const row = (size, tiles) => h("div.fs-draw", { key: size, class: `is-${size}` }, tiles);

function food(table, { cards, yields }) {
  const tiles = cards.map((id, place) =>
    tile(table, id, yields[place] ? { mark: signed(yields[place]), state: "gain" } : { mark: "0", state: "idle" }),
  );
  return row(cards.length > NAMED_FOOD ? "tiny" : cards.length > NAMED_FOOD / 2 ? "small" : "large", tiles);
}

const hardships = (table, cards, marks) =>
  row(
    cards.length > NAMED_FOOD ? "tiny" : cards.length > NAMED_FOOD / 2 ? "small" : "large",
    cards.map((id) =>
      tile(table, id, marks(id) ?? { state: "idle", mark: cards.length <= NAMED_FOOD / 2 && "no effect" }),
    ),
  );

/** The draw that is being dealt with: what still threatens, and what stopped the rest. */
export function threat(table, { cards, live, stopped }) {
  const harm = new Map(live);
  return hardships(table, cards, (id) => {
    if (stopped[id])
      return { state: "stopped", mark: [icon("shield-check"), ` ${table.catalog.cards[stopped[id]].name}`] };
    if (!harm.has(id)) return null;
    const counted = !["mutiny", "special"].includes(table.catalog.cards[id].kind);
    return { state: "harm", mark: counted ? signed(-harm.get(id)) : "!" };
  });
}

/** The cards behind a line of the story, if it has any. */
export function drawn(table, { data }) {
  if (data.yields) return food(table, data);
  if (data.drawn)
    return hardships(table, data.drawn, (id) => (data.hits?.includes(id) ? { state: "harm", mark: "!" } : null));
  const cards = data.cards ?? [data.by, data.old, data.new, data.card].flat().filter(Boolean);
  return cards.length
    ? row(
        "large",
        cards.map((id) => tile(table, id)),
      )
    : null;
}
