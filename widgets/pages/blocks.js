// Draws the blocks that Python makes pages of (colonialab/pages/blocks.py), for a screen or for paper.
// `sheet` has the `glossary` and `sources`. On paper it has `paper`; on a screen, all that sheet.js gives it.

import { chances } from "../charts/chances.js";
import { charts } from "../charts/charts.js";
import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { button, capital, grid, icon, sends, sentence } from "../core/parts.js";
import { answer, rubric } from "./desk/marking.js";
import { roster } from "./desk/roster.js";
import { drawings, qr, slides } from "./desk/slides.js";
import { code, field, upload } from "./fields.js";
import { findings, ledger, result } from "./findings.js";
import { sketchMap } from "./map.js";
import { further, original, picture, switched } from "./originals.js";
import { outsideLink, prose, sourceLine } from "./prose.js";
import { question } from "./questions.js";
import { twinning } from "./twin.js";

const NUMBER = /^[\d.,%\u2212-]+$/;
const LONG_WORD = /\S{20}/; // such as a link, which would push a table off the page

function table(_, { head, rows }) {
  const numeric = head.map(
    (_, column) => rows.some((row) => row[column]) && rows.every((row) => !row[column] || NUMBER.test(row[column])),
  );
  const cells = (tag, row, more) =>
    row.map((cell, column) =>
      h(tag, { class: [numeric[column] && "is-number", LONG_WORD.test(cell) && "has-long-word"], ...more }, cell),
    );
  const body = rows.map((row) => cells("td", row));
  return h(
    "div.cl-sheet-table",
    { tabindex: 0, role: "group", "aria-label": tr("Table: {list}", { list: head.join(", ") }) },
    grid("table", cells("th", head, { scope: "col" }), body),
  );
}

function source(sheet, card) {
  const where = card.where && [
    h("i", card.title),
    `. ${sentence(capital(card.where))} `,
    sourceLine(sheet, { text: card.note, link: card.link }),
  ];
  const facts = {
    [tr("Who")]: card.author,
    [tr("When")]: card.date,
    [tr("Kind")]: card.type && capital(card.type),
    [tr("Where")]: where,
  };
  const fact = ([name, words]) => words && [h("dt", name), h("dd", words)];
  const passage = (label, words) => h("div.cl-retelling", h("p.cl-hint", label), words);
  const retelling =
    card.blocks.length > 0 && passage(tr("Our retelling, not the original words"), draw(sheet, card.blocks));
  return h(
    "article.cl-source",
    h("h3", icon("scroll-text"), ` ${card.heading} `, h("span.cl-tag", card.side)),
    h("dl", Object.entries(facts).map(fact)),
    card.original ? switched(sheet, card.original, retelling) : retelling,
    card.passage && passage(tr("Added by your teacher"), h("p", card.passage)),
    draw(sheet, card.questions),
  );
}

function picks(sheet, { label, picks }) {
  const pick = ({ title, spans, chosen, message }) => {
    const onclick = (event) => {
      event.target.closest("details")?.removeAttribute("open");
      sheet.send(message);
    };
    return h(
      "div.cl-pick",
      { class: chosen && "is-chosen" },
      button({ class: chosen && "is-main", "aria-pressed": String(chosen), onclick }, title),
      h("p", prose(sheet, spans)),
    );
  };
  return h("div.cl-picks.cl-fill", { role: "group", "aria-label": label }, picks.map(pick));
}

function buttons(sheet, { buttons, spread }) {
  const one = ({ text, label, main, pressed, key, message }) => {
    const aria = { "aria-label": label, "aria-keyshortcuts": key, "aria-pressed": pressed?.toString() };
    return button({ ...sends(sheet, message, main), ...aria }, text);
  };
  return h("div.cl-buttons", { class: spread && "is-spread" }, buttons.map(one));
}

const nation = (sheet, { name, spans, link }) =>
  h(
    "div.cl-pick",
    h("b", name),
    h("p", prose(sheet, spans)),
    link && outsideLink(link, sheet.paper ? link : tr("Read their own words")),
  );

const withTwin = twinning((sheet, blocks) => draw(sheet, blocks));

const KINDS = {
  lead: (sheet, { spans }) => h("p.cl-lead", prose(sheet, spans)),
  section: (_, { text, newPage }) => h("h2", { class: newPage && "is-new-page" }, text),
  heading: (_, { text, arrives }) => h("h3", { key: arrives && text, "data-arrives": arrives }, text),
  text: withTwin((sheet, { spans }, offer) => h("p", prose(sheet, spans), offer)),
  note: withTwin((sheet, { spans }, offer) => h("p.cl-note", prose(sheet, spans), offer)),
  list: withTwin((sheet, { items, start }, offer) =>
    h(
      start === undefined ? "ul" : "ol",
      { start },
      items.map((item) => h("li", prose(sheet, item), item === items.at(-1) && offer)),
    ),
  ),
  charts: (_, block) => h("div", { class: block.wide && "cl-wide" }, charts(block.charts)),
  columns: (sheet, { columns }) =>
    h(
      "div.cl-columns.cl-fill",
      columns.map((each) => h("div", draw(sheet, each))),
    ),
  fold: (sheet, { label, blocks }) => h("details.cl-fold", h("summary", label), draw(sheet, blocks)),
  map: sketchMap,
  timeline: (sheet, { events }) =>
    h(
      "ol.cl-timeline",
      events.map(({ when, spans }) => h("li", h("b", when), h("span", prose(sheet, spans)))),
    ),
  nations: (sheet, { nations }) =>
    h(
      "div.cl-picks.cl-fill",
      nations.map((each) => nation(sheet, each)),
    ),
  progress: (sheet, { text }) => h("label.cl-progress", text, h("progress", { value: sheet.progress })),
  sources: (sheet) =>
    h(
      "ol.cl-sources.cl-small",
      Object.values(sheet.sources)
        .sort((a, b) => a.number - b.number)
        .map((each) => h("li", sourceLine(sheet, each))),
    ),
  glossary: ({ glossary, wordsUsed }) =>
    h(
      "ul.cl-sources.cl-small",
      glossary.map(([meaning, word]) => wordsUsed.has(word) && h("li", h("b", `${capital(word)}: `), meaning)),
    ),
  "name-line": () => h("p.cl-writing-line", tr("Name:")),
  originals: (sheet, { blocks }) => further(draw(sheet, blocks)),
  row: (sheet, { id, arrives, blocks, under }) =>
    h(
      "div.cl-form-row",
      { key: id, "data-arrives": arrives },
      h("div", draw(sheet, blocks)),
      h("div", draw(sheet, under)),
    ),
  slides: (sheet, block) => slides(sheet, block, (blocks) => draw(sheet, blocks)),
  status: (_, { text, live, urgent, bold }) => {
    const role = urgent ? "alert" : live && "status";
    return h("p.cl-status", { key: role || null, role, class: urgent && "is-urgent" }, bold ? h("b", text) : text);
  },
  toolbar: (sheet, { id, label, blocks }) =>
    h("div.cl-toolbar.cl-row.cl-wrap", { key: id, role: label && "group", "aria-label": label }, draw(sheet, blocks)),
  answer,
  roster,
  rubric,
  buttons,
  chances,
  code,
  drawings,
  qr,
  field,
  findings,
  ledger,
  result,
  upload,
  original,
  picks,
  picture,
  question,
  source,
  table,
};

/** `sheet.kinds` may add kinds of block. */
export const draw = (sheet, blocks) =>
  blocks.map((block) => (sheet.kinds?.[block.kind] ?? KINDS[block.kind])(sheet, block));
