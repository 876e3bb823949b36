// The exact odds before a choice: the most pressing figure, which opens onto every outcome.

import { drawing } from "../art/pen.js";
import { h } from "../core/dom.js";
import { tr } from "../core/language.js";

export function oddsStrip(table) {
  const odds = table.ask?.odds ?? [];
  const [first] = odds;
  return (
    first &&
    h(
      "button.cl-odds.cl-strip.cl-row.cl-small",
      { onclick: () => table.open({ odds }) },
      drawing(first.icon),
      h("span", ` ${first.name} `, h("b", first.chance), " "),
      h("span.cl-odds-title.cl-link", tr("Odds")),
    )
  );
}

export function oddsInFull(odds) {
  const outcome = ([words, chance, percent]) => [
    h("span", words),
    h("span.cl-odds-bar", { style: `width: ${100 * chance}%` }),
    h("span", percent),
  ];
  const each = ({ icon: iconName, headline, chance, title, outcomes }) =>
    h(
      "section",
      h("b", drawing(iconName), ` ${headline}: ${chance}`),
      h("div.cl-caption", title),
      h("div.cl-odds-outcomes", outcomes.map(outcome)),
    );
  return [
    h("p.cl-caption", tr("These are exact, for your colony as it stands now. What happens first can change them.")),
    h("div.cl-odds-list.cl-fill.cl-small", odds.map(each)),
  ];
}
