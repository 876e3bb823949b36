// Real figures on a chart: solid for a count, hollow for an estimate, with a bar where sources disagree.

import { h } from "../core/dom.js";
import { tag, tr } from "../core/language.js";

const SHAPES = ["m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-3.5-3.5h7v7h-7z", "m0-5l5 5-5 5-5-5z", "m0-5l5 9h-10z"];

/** The first is in ink, and the others take the colors that the chart's series have left. */
const color = (chart, index) =>
  index ? chart.colors[(chart.series.length + Boolean(chart.crowd) + index - 1) % chart.colors.length] : "var(--ink)";

const dot = (chart, index, x, y, counted) =>
  h("path", {
    d: `M${x} ${y}${SHAPES[index % SHAPES.length]}`,
    style: `stroke: ${color(chart, index)}; stroke-width: 1.6; fill: ${counted ? color(chart, index) : "var(--paper)"}`,
  });

const whisker = (x, low, high, stroke) =>
  h("path", { d: `M${x - 3} ${high}h6m-3 0V${low}m-3 0h6`, style: `stroke: ${stroke}; stroke-width: 1.3; fill: none` });

const amount = ({ low, high }) =>
  low === high
    ? low.toLocaleString(tag())
    : tr("{low} to {high}", { low: low.toLocaleString(tag()), high: high.toLocaleString(tag()) });

export function observedPoints(chart, x, y) {
  return chart.observed.map(({ points, gap }, index) => {
    const at = (point) => [x(point.x), y((point.low + point.high) / 2)];
    const joined = (place) => place > 0 && points[place].x - points[place - 1].x <= gap;
    const d = points.map((point, place) => `${joined(place) ? "L" : "M"}${at(point).join(" ")}`).join("");
    return h(
      "g.cl-observed",
      h("path", { d, style: `stroke: ${color(chart, index)}; stroke-dasharray: 1.5 2.5; fill: none` }),
      points.map((point) => [
        point.low < point.high && whisker(x(point.x), y(point.low), y(point.high), color(chart, index)),
        dot(chart, index, ...at(point), point.counted),
      ]),
    );
  });
}

/** An entry of a chart's legend. */
export const legendKey = (width, drawing, words) =>
  h("span", h("svg", { width, height: 12, "aria-hidden": "true" }, drawing), ` ${words}`);

export function observedLegend(chart) {
  const points = chart.observed.flatMap((each) => each.points);
  const key = (drawing, words) => legendKey(14, drawing, words);
  const anyCounted = (some) => some.some((point) => point.counted);
  return [
    chart.observed.map(({ label, points }, index) => key(dot(chart, index, 7, 6, anyCounted(points)), label)),
    points.some((point) => !point.counted) && h("span", tr("(hollow: an estimate)")),
    points.some((point) => point.low < point.high) && key(whisker(7, 11, 1, "var(--ink)"), tr("Sources disagree")),
  ];
}

export function observedTable(chart) {
  const item = (point) =>
    h("li", h("b", `${point.when}: ${amount(point)}`), point.counted ? ". " : ` ${tr("(estimate).")} `, point.note);
  const lists = chart.observed.map(({ label, points }) => [
    chart.observed.length > 1 && label,
    h("ul", points.map(item)),
  ]);
  const summary = h("summary", `${tr("Where there is no mark, we have no figure.")} `, h("u", tr("See the figures")));
  return lists.length > 0 && h("details.cl-observed-figures.cl-small", summary, lists);
}
