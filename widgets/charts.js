// Draws a chart's plain data (colonialab/engine/chart.py) as SVG.

import { h } from "./dom.js";

const [WIDTH, HEIGHT] = [430, 215];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, WIDTH - 12, 14, HEIGHT - 38];
const DASHES = [null, "7 4", "2 3", "9 3 2 3", "14 4", "2 7"];

/** Round numbers from 0 to at least `most`, in no more than `count` steps. */
function ticks(most, count) {
  const steps = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.max(0, Math.floor(Math.log10(most / count))));
  const step = steps.find((each) => each * count >= most);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, place) => place * step);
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

function lines(chart, y) {
  const end = chart.x_end ?? Math.max(1, ...chart.x);
  const x = (value) => LEFT + ((RIGHT - LEFT) * value) / end;
  const points = (values) => values.map((value, place) => `${x(chart.x[place])},${y(value)}`);
  const drawn = chart.series.map((series, index) => {
    const style = stroke(chart, index);
    const band = series.low && [...points(series.low), ...points(series.high).reverse()].join(" ");
    return h(
      "g",
      null,
      band && h("polygon", { points: band, fill: style.stroke, opacity: 0.2 }),
      h("polyline", { points: points(series.values).join(" "), ...style }),
      chart.x.length > 0 &&
        h("circle", { cx: x(chart.x.at(-1)), cy: y(series.values.at(-1)), r: 3.5, fill: style.stroke }),
    );
  });
  return [drawn, ticks(end, 10).map((tick) => tick <= end && text(x(tick), BOTTOM + 15, tick))];
}

function bars(chart, y) {
  const slot = (RIGHT - LEFT) / chart.x.length;
  const width = (slot * 0.76) / chart.series.length;
  return chart.x.map((name, place) => [
    text(LEFT + slot * (place + 0.5), BOTTOM + 15, name),
    chart.series.map((series, index) => {
      const [value, x] = [series.values[place], LEFT + slot * (place + 0.12) + width * index];
      return [
        h("rect", { x: x + 2, y: y(value), width: width - 4, height: BOTTOM - y(value), ...paint(chart, index) }),
        text(x + width / 2, y(value) - 4, value),
      ];
    }),
  ]);
}

function legend(chart) {
  const sample = (index) =>
    chart.kind === "lines"
      ? h("path", { d: "M0 6H26", ...stroke(chart, index) })
      : h("rect", { x: 8, y: 1, width: 16, height: 10, ...paint(chart, index) });
  return chart.series.map((series, index) =>
    h("span", null, h("svg", { width: 26, height: 12, "aria-hidden": "true" }, sample(index)), ` ${series.label}`),
  );
}

function figure(chart) {
  const levels = ticks(Math.max(5, ...chart.series.flatMap((series) => series.high ?? series.values)), 5);
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * value) / levels.at(-1);
  return h(
    "figure.cl-chart",
    null,
    h("b", null, chart.title),
    h("div.cl-legend", null, legend(chart)),
    h(
      "svg.cl-plot",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${chart.title}. ${chart.description}` },
      levels.map((level) => [
        h("path.cl-gridline", { d: `M${LEFT} ${y(level)}H${RIGHT}` }),
        text(LEFT - 6, y(level) + 4, level, { "text-anchor": "end" }),
      ]),
      (chart.kind === "lines" ? lines : bars)(chart, y),
      text((LEFT + RIGHT) / 2, HEIGHT - 5, chart.x_label),
      text(0, 0, chart.y_label, { transform: `translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)` }),
    ),
    h("figcaption", null, chart.description),
  );
}

export const charts = (list) =>
  h("div.cl-charts", null, list.map(figure), h("p.cl-chart-source", null, list[0]?.source));
