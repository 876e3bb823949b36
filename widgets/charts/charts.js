// Draws a chart's plain data (colonialab/charts/chart.py) as SVG.

import { h } from "../core/dom.js";
import { tag } from "../core/language.js";
import { legendKey, observedLegend, observedPoints, observedTable } from "./observed.js";

// A chart is shown at about this size, so that its type is as large as the page's. Only a phone has less room.
const WIDTH = globalThis.matchMedia?.("(max-width: 480px)").matches ? 330 : 430;
const [LEFT, RIGHT, TOP, BOTTOM] = [46, WIDTH - 18, 18, 190];
const [LINE, LETTER] = [17, 7.4]; // the height of a line of type, and about the width of a letter
const DASHES = [null, "7 4", "2 3", "9 3 2 3", "14 4", "2 7"];

/** Round numbers from 0 to at least `most`, in no more than `count` steps. */
function ticks(most, count) {
  const steps = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.max(0, Math.floor(Math.log10(most / count))));
  const step = steps.find((each) => each * count >= most);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, place) => place * step);
}

/** The powers of ten from below the least value to above the greatest. */
function powers(values) {
  const logs = values.filter((value) => value > 0).map(Math.log10);
  const least = Math.floor(Math.min(...logs));
  return Array.from({ length: Math.max(1, Math.ceil(Math.max(...logs)) - least) + 1 }, (_, n) => 10 ** (least + n));
}

const text = (x, y, words, more) => h("text", { x, y, "text-anchor": "middle", ...more }, words);

const stroke = (chart, index) => ({
  stroke: chart.colors[index % chart.colors.length],
  "stroke-width": 2.5,
  "stroke-dasharray": DASHES[index % DASHES.length],
  fill: "none",
});

function paint(chart, index) {
  const color = chart.colors[index % chart.colors.length];
  return { stroke: color, "stroke-width": 2, fill: chart.series[index].outline ? "none" : color };
}

/** Where a value lies along an x axis that runs from `start` to `end`, and the numbers under that axis. */
function xAxis(left, start, end, bottom = BOTTOM) {
  const x = (value) => left + ((RIGHT - left) * (value - start)) / (end - start);
  const step = ticks(end - start, Math.floor((RIGHT - left) / (LETTER * String(end).length + 18)))[1];
  const first = Math.ceil(start / step) * step;
  const numbers = Array.from({ length: Math.floor((end - first) / step) + 1 }, (_, place) => first + place * step);
  return [x, numbers.map((tick) => text(x(tick), bottom + LINE, tick))];
}

const allPoints = (chart) => chart.observed.flatMap((each) => each.points);

/** A class's games. Those known only by their end are dots, and equal ones stand side by side. */
function crowd({ crowd, colors }, x, y) {
  const opacity = Math.max(0.12, 1 / Math.sqrt(crowd.games.length));
  const seen = new Map();
  return crowd.games.map((game) => {
    const end = game.at(-1);
    seen.set(`${end}`, (seen.get(`${end}`) ?? -1) + 1);
    const points = game.map(([round, value]) => `${x(round)},${y(value)}`).join(" ");
    const aside = game.length > 1 ? 0 : Math.min(40, 4 * seen.get(`${end}`)) * (end[0] ? -1 : 1);
    return [
      h("polyline", { points, fill: "none", stroke: colors[0], "stroke-width": 2, opacity }),
      h("circle.cl-crowd", { cx: x(end[0]) + aside, cy: y(end[1]), r: 3, fill: colors[0], opacity: 0.75 }),
    ];
  });
}

const short = (number) => number.toLocaleString(tag(), number < 10_000 ? {} : { notation: "compact" });

/** Labels that would lie on one another are stacked upward, or downward from the top of the chart. */
function marks(chart, x, y) {
  const taken = [];
  return chart.marks.map((mark) => {
    const [left, level] = [x(mark.x), y(mark.y)];
    const step = level < TOP + 40 ? LINE : -LINE;
    let line = step > 0 ? level + 16 : level - 8;
    while (taken.some(([a, b]) => Math.abs(a - left) < 150 && Math.abs(b - line) < LINE - 1)) line += step;
    taken.push([left, line]);
    return [
      h("path.cl-chart-mark", { d: `M${left - 5} ${level - 5}l10 10m0 -10l-10 10` }),
      text(left, line, mark.label, { "text-anchor": left > WIDTH / 2 ? "end" : "start" }),
    ];
  });
}

function lines(chart, y) {
  const [x, numbers] = xAxis(
    LEFT,
    chart.x_start,
    chart.x_end ?? Math.max(1, ...chart.x, ...allPoints(chart).map((point) => point.x)),
  );
  const points = (values) => values.map((value, place) => `${x(chart.x[place])},${y(value)}`);
  const drawn = chart.series.map((series, index) => {
    const style = stroke(chart, index);
    const band = series.low && [...points(series.low), ...points(series.high).reverse()].join(" ");
    return h(
      "g",
      band && h("polygon", { points: band, fill: style.stroke, opacity: 0.2 }),
      h("polyline", { points: points(series.values).join(" "), ...style }),
      series.values.length > 0 &&
        h("circle", {
          cx: x(chart.x[series.values.length - 1]),
          cy: y(series.values.at(-1)),
          r: 3.5,
          fill: style.stroke,
        }),
    );
  });
  return [drawn, chart.crowd && crowd(chart, x, y), observedPoints(chart, x, y), marks(chart, x, y), numbers];
}

/** Over how many lines the bars' names take turns, so that none runs into the next. */
function nameLines({ kind, x }) {
  const longest = kind === "bars" ? Math.max(1, ...x.map((name) => String(name).length)) : 0;
  return Math.min(3, Math.ceil(((longest * LETTER + 4) * x.length) / (RIGHT - LEFT)) || 1);
}

function bars(chart, y) {
  const [slot, turns] = [(RIGHT - LEFT) / chart.x.length, nameLines(chart)];
  const width = (slot * 0.76) / chart.series.length;
  const drawn = chart.x.map((name, place) => [
    text(LEFT + slot * (place + 0.5), BOTTOM + LINE * (1 + (place % turns)), name),
    chart.series.map((series, index) => {
      const [value, x] = [series.values[place], LEFT + slot * (place + 0.12) + width * index];
      const [middle, top] = [x + width / 2, y(series.high?.[place] ?? value)];
      const whisker = series.low && `M${middle - 4} ${top}h8m-4 0V${y(series.low[place])}m-4 0h8`;
      return [
        h("rect", { x: x + 2, y: y(value), width: width - 4, height: BOTTOM - y(value), ...paint(chart, index) }),
        whisker && h("path.cl-whisker", { d: whisker }),
        short(value).length * LETTER < width + 10 && text(middle, top - 4, short(value)),
      ];
    }),
  ]);
  const rules = chart.marks.map((mark) => {
    const x = LEFT + slot * (mark.x + 0.5);
    return [h("path.cl-chart-mark.is-rule", { d: `M${x} ${TOP}V${BOTTOM}` }), text(x, TOP - 3, mark.label)];
  });
  return [drawn, rules];
}

function timeline(chart) {
  const left = Math.min(WIDTH * 0.55, 8 + LETTER * Math.max(4, ...chart.spans.map((span) => span.label.length)));
  const [bottom, end] = [foot(chart) - LINE, chart.x_end ?? Math.max(1, ...chart.spans.map((span) => span.end))];
  const [x, numbers] = xAxis(left, 0, end, bottom);
  const drawn = chart.spans.map((span, place) => {
    const [y, width] = [4 + (LINE + 3) * place, Math.max(3, x(span.end) - x(span.start))];
    const style = { ...paint(chart, span.series), ...(span.complete ? {} : { fill: "none" }) };
    return [
      text(left - 5, y + 13, span.label, { "text-anchor": "end" }),
      h("rect", { x: x(span.start), y: y + 3, width, height: 11, rx: 2, ...style }),
    ];
  });
  return [h("path.cl-gridline", { d: `M${left} 0V${bottom}H${RIGHT}`, fill: "none" }), drawn, numbers];
}

/** Bars on their sides, under their names. They take the height that they need, and each has its number. */
function rows(chart) {
  const most = Math.max(1, ...chart.series.flatMap((series) => series.values));
  return chart.x.map((name, place) => [
    text(0, rowHeight(chart) * place + LINE - 2, name, { "text-anchor": "start" }),
    chart.series.map(({ values }, index) => {
      const [y, width] = [rowHeight(chart) * place + LINE + 3 + 14 * index, ((RIGHT - 30) * values[place]) / most];
      return [
        h("rect", { x: 2, y, width, height: 8, ...paint(chart, index) }),
        text(width + 7, y + 9, short(values[place]), { "text-anchor": "start" }),
      ];
    }),
  ]);
}

const rowHeight = (chart) => LINE + 4 + 14 * chart.series.length;

/** Where the last line of numbers or names stands. */
function foot(chart) {
  if (chart.kind === "rows") return rowHeight(chart) * chart.x.length;
  if (chart.kind === "timeline") return 8 + (LINE + 3) * Math.max(3, chart.spans.length) + LINE;
  return BOTTOM + LINE * nameLines(chart);
}

/** Lines or bars, over the levels that they are read against. */
function counts(chart) {
  const values = [
    ...chart.series.flatMap((series) => [...series.values, ...(series.high ?? [])]),
    ...(chart.crowd?.games.flat().map(([, value]) => value) ?? []),
    ...allPoints(chart).flatMap((point) => [point.low, point.high]),
  ];
  const levels = chart.log ? powers(values) : ticks(Math.max(5, ...values), 5);
  const scaled = chart.log ? (value) => Math.log10(Math.max(1, value / levels[0])) : (value) => value;
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * scaled(value)) / scaled(levels.at(-1));
  return [
    levels.map((level) => [
      h("path.cl-gridline", { d: `M${LEFT} ${y(level)}H${RIGHT}` }),
      text(LEFT - 6, y(level) + 5, short(level), { "text-anchor": "end" }),
    ]),
    (chart.kind === "lines" ? lines : bars)(chart, y),
  ];
}

function legend(chart) {
  const sample = (index) =>
    chart.kind === "lines"
      ? h("path", { d: "M0 6H26", ...stroke(chart, index) })
      : h("rect", { x: 8, y: 1, width: 16, height: 10, ...paint(chart, index) });
  return [
    chart.series.map((series, index) => legendKey(26, sample(index), series.label)),
    chart.crowd && legendKey(26, h("circle", { cx: 18, cy: 6, r: 4, fill: chart.colors[0] }), chart.crowd.label),
  ];
}

function figure(chart, withSource) {
  const height = foot(chart) + LINE + 8;
  return h(
    "figure.cl-chart",
    h("b.cl-subhead", chart.title),
    h("div.cl-legend.cl-wrap.cl-small", legend(chart), observedLegend(chart)),
    h("div.cl-axis-name", chart.y_label),
    h(
      "svg.cl-plot",
      { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": `${chart.title}. ${chart.description}` },
      ({ rows, timeline }[chart.kind] ?? counts)(chart),
      text((LEFT + RIGHT) / 2, height - 5, chart.x_label),
    ),
    h(
      "figcaption.cl-caption",
      chart.description,
      withSource && h("p.cl-chart-source.cl-across.cl-caption", chart.source),
      observedTable(chart),
    ),
  );
}

export function charts(list) {
  const shared = list.length !== 1 && list.every((chart) => chart.source === list[0].source);
  const figures = list.map((chart) => figure(chart, !shared));
  return h("div.cl-charts.cl-fill", figures, shared && h("p.cl-chart-source.cl-across.cl-caption", list[0]?.source));
}
