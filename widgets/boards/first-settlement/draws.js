// The Food and Hardship cards that came up, each marked with what it did.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { icon, signed } from "../../core/parts.js";
import { tiles } from "../../table/cards.js";

const ROOMY = 8;

/** A large draw shows only the cards that did something, and counts the rest. */
function row(table, cards, marks) {
  const all = cards.map((id, place) => ({ id, ...marks(id, place) }));
  const shown = all.length > ROOMY ? all.filter(({ state }) => state !== "idle") : all;
  const idle = all.length - shown.length;
  return h(
    "div.fs-draw.cl-centered.cl-row.cl-wrap",
    { class: shown.length > ROOMY && "is-crowded" },
    tiles(
      table,
      shown.map(({ id }) => id),
      (_, place) => shown[place],
    ),
    idle > 0 &&
      h("span.cl-stall", shown.length ? tr("{idle} more did nothing", { idle }) : tr("{idle} did nothing", { idle })),
  );
}

const food = (table, { cards, yields }) =>
  row(table, cards, (_, place) =>
    yields[place] ? { mark: signed(yields[place]), state: "gain" } : { mark: "0", state: "idle" },
  );

const hardships = (table, cards, marks) =>
  row(table, cards, (id) => marks(id) ?? { state: "idle", mark: tr("no effect") });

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
  return tiles(table, cards);
}
