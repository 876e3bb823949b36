// The calendar of the colony on show, and its cards in play.

import { drawing } from "../../art/pen.js";
import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";

const SEASONS = { winter: "snowflake", spring: "sprout", summer: "sun", fall: "leaf" };
const PIPS = 20;
const PICTURED = 4;

export function calendar(table) {
  const { round, seasons, colonies } = table.view;
  const colony = colonies[table.seat];
  const title = round
    ? tr("{season}, year {year}", { season: table.catalog.words[colony.season], year: Math.ceil(round / 4) })
    : tr("Landing");
  const first = Math.max(0, Math.min(Math.floor((round - 9) / 4) * 4, Math.ceil((seasons - PIPS) / 4) * 4));
  const pips = Array.from({ length: Math.min(PIPS, seasons - first) }, (_, place) => {
    const [number, season] = [first + place + 1, Object.keys(SEASONS)[(colony.first_season + place) % 4]];
    const classes = [`is-${season}`, number > round && "is-ahead", number === round && "is-now"];
    return h("span.fs-pip", { class: classes }, drawing(SEASONS[season]));
  });
  return [
    h("span.fs-pips.cl-row", { "aria-hidden": "true" }, pips),
    h(
      "b.cl-title",
      title,
      h("small", round ? tr("Season {round} of {seasons}", { round, seasons }) : tr("{seasons} seasons", { seasons })),
    ),
  ];
}

/** The scene shows these cards too, but has no room for their words. */
export function inPlay(table) {
  const { leaders, site, buildings } = table.view.colonies[table.seat];
  const cards = [...leaders, ...site, ...buildings];
  const onclick = () => table.open({ title: tr("Leader, site and buildings"), cards });
  const pictures = cards.slice(0, PICTURED).map((id) => drawing(table.catalog.cards[id].icon));
  return (
    cards.length > 0 &&
    h("button.fs-in-play.cl-button", { onclick }, pictures, tr("{count} in play", { count: cards.length }))
  );
}
