// What opens over the board: a rule, a card, the rules in use, the curtain and the ending.

import { drawing } from "../art/pen.js";
import { charts } from "../charts/charts.js";
import { h } from "../core/dom.js";
import { listed, tr } from "../core/language.js";
import { button, capital, explained, grid, icon, sends, why } from "../core/parts.js";
import { cardFace, cardWords, kindClass, tiles } from "./cards.js";
import { keysInFull } from "./keys.js";
import { oddsInFull } from "./odds.js";
import { picture } from "./scene.js";
import { contents } from "./tutorial-bar.js";

const SOURCES = { ruling: tr("Our ruling"), reconstruction: tr("Our reconstruction"), addition: tr("Our addition") };
const QUESTIONS = [
  ["luck", "dices", tr("Was it luck?")],
  ["review", "signpost", tr("Review the game")],
  ["what-if", "git-branch", tr("What if\u2026")],
];

const panel = (kind, title, body, buttons) =>
  h(
    "div.cl-cover.cl-centered.cl-row",
    { key: kind, class: `is-${kind}` },
    h(
      "section.cl-panel.cl-stack",
      { role: "dialog", "aria-label": title },
      h("h3.cl-panel-title", { tabindex: -1 }, title),
      h("div.cl-panel-body", { tabindex: 0, role: "group", "aria-label": tr("The text of this panel") }, body),
      h("div.cl-panel-buttons.cl-wrap", buttons),
    ),
  );

const closeButton = (table) => button({ class: "is-main", onclick: () => table.open(null) }, tr("Close"));

const sourceTag = (rule) => SOURCES[rule.source] && h("span.cl-tag", SOURCES[rule.source]);
const ruleLine = (rule) => h("p.cl-caption", sourceTag(rule), h("b", `${rule.title}. `), rule.text);

function rulePanel(table, board, { rule: id, line }) {
  const { rules } = table.catalog;
  const rule = rules[id] ?? {
    title: tr("An older rule"),
    text: tr("This rule has changed since the game was saved."),
    see: [],
  };
  const body = [
    line && h("p.cl-quote", h("b", line.text)),
    line && table.view && board.drawn(table, line),
    h("p", sourceTag(rule), explained(table, rule.text)),
    rule.see.map((other) => ruleLine(rules[other])),
  ];
  return panel("rule", rule.title, body, closeButton(table));
}

function cardPanel(table, { card, asked }) {
  const face = table.catalog.cards[card];
  // The printed name can hurt, so it shows only when asked for.
  const context =
    face.printed && !asked
      ? [
          h("p", tr("We renamed this card for the classroom.")),
          button({ onclick: () => table.open({ card, asked: true }) }, tr("Show the printed name, and why")),
        ]
      : [face.printed && h("p", `${tr("Printed name:")} `, h("b", face.printed)), h("p", face.note)];
  const large = h("div.cl-card.is-large", { class: kindClass(face) }, h("div.cl-card-face", cardFace(face)));
  const meanings = cardWords(table, face).map(({ word, meaning }) => h("p", h("b", `${capital(word)}: `), meaning));
  const about = [face.more && h("p", explained(table, face.more)), meanings, face.note && context];
  return panel("card", face.name, h("div.cl-beside", large, h("div", about)), closeButton(table));
}

function rulesPanel(table) {
  const { rulesName, differences, seed, staged, rules } = table.catalog;
  const head = [tr("What we changed"), tr("Printed"), tr("This game")].map((text) => h("th", text));
  const row = ({ label, help, printed, now }) => [h("td", h("b", `${label}. `), help), h("td", printed), h("td", now)];
  const body = [
    differences.length
      ? grid("table.cl-grid", head, differences.map(row))
      : h("p", tr("Every number and option is as the rulebook has it.")),
    staged && h("p", tr("This game starts from a prepared position, or has some of its luck arranged.")),
    h(
      "p",
      seed === null ? `${tr("The seed is secret until this game ends.")} ` : `${tr("The seed is {seed}.", { seed })} `,
      `${tr("Games with the same seed meet the same dice and the same freshly shuffled cards.")} `,
      tr("A deck that lasts through the game shares only its starting order."),
    ),
    h("h4", tr("All the rules")),
    Object.values(rules).map(ruleLine),
  ];
  return panel("rules", capital(rulesName), body, closeButton(table));
}

function pilePanel(table, { title, cards }) {
  const count = (id) => cards.filter((each) => each === id).length;
  const shown = tiles(table, [...new Set(cards)].sort(), (id) => ({ mark: `\u00d7${count(id)}` }));
  return panel("pile", title, shown ?? tr("No cards."), closeButton(table));
}

/** The panel that the player asked for. */
export function openPanel(table, board, opened) {
  if (opened.keys) return panel("keys", tr("Keys"), keysInFull(), closeButton(table));
  if (opened.rule) return rulePanel(table, board, opened);
  if (opened.contents)
    return panel("contents", tr("All the steps"), contents(table, opened.contents), closeButton(table));
  if (opened.odds) return panel("odds", tr("The odds"), oddsInFull(opened.odds), closeButton(table));
  if (opened.cards) return pilePanel(table, opened);
  return opened.card ? cardPanel(table, opened) : rulesPanel(table);
}

const namesAt = (table) => table.catalog.players.map((player) => player.name);
const passTo = (table, seat) => tr("Pass the screen to {name}", { name: table.catalog.players[seat].name });

/** The title of the panel that a screen brings with it, if it brings one. */
export function screenHeading(table, { curtain: seat, ending: result }) {
  if (seat !== null) return passTo(table, seat);
  return result && (result.title ?? headline(namesAt(table), result));
}

export function curtain(table, seat) {
  const { name } = table.catalog.players[seat];
  const body = h("p", icon("eye-off"), ` ${tr("Everyone else, look away: the next screen shows a hand of cards.")}`);
  return panel("curtain", passTo(table, seat), body, [
    button(sends(table, { do: "lift" }, true), tr("I am {name}", { name })),
  ]);
}

function headline(names, { winners, seats }) {
  if (names.length === 1)
    return winners.length
      ? tr("You made it, with {score} points!", { score: seats[0].score })
      : tr("Your game has ended");
  if (!winners.length) return tr("Nobody wins");
  const who = listed(winners.map((seat) => names[seat]));
  return winners.length > 1 ? tr("The win is shared: {who}", { who }) : tr("The winner: {who}", { who });
}

const ownButtons = (table, { buttons = [] }) =>
  buttons.map(([action, words, main]) => button(sends(table, { do: action }, main), words));

export function ending(table, result) {
  if (result.charts) {
    const story = button({ onclick: table.hideEnding }, tr("What happened?"));
    return panel(
      "charted",
      result.title,
      h("div.cl-outcome.cl-wrap", h("div", picture(table.scene), h("p.cl-fate", result.text)), charts(result.charts)),
      [ownButtons(table, result), story],
    );
  }
  const names = namesAt(table);
  const scoreRow = ([words, points]) => h("tr", h("td", words), h("td", points));
  const seats = result.seats.map((seat, place) =>
    h(
      "div.cl-result",
      { "data-seat": place },
      names.length > 1 && h("h4", result.winners.includes(place) && drawing("laurel"), ` ${names[place]}`),
      seat.fate && h("p.cl-fate", seat.fate, why(table, seat.rule)),
      h("table.cl-grid", seat.parts?.map(scoreRow), scoreRow([h("b", tr("Score")), h("b", seat.score)])),
    ),
  );
  const body = [
    !result.verified &&
      h(
        "p",
        h("span.cl-tag", tr("Unverified")),
        tr(
          "A rule was corrected after this game was saved, so it cannot be replayed. These results come from the file.",
        ),
      ),
    result.record &&
      h("div.cl-standing.cl-quote.cl-row.cl-wrap", h("p", result.record.text), ownButtons(table, result.record)),
    h(
      "div.cl-outcome.cl-wrap",
      table.scene && picture(table.scene),
      h(
        "div.cl-results.cl-fill",
        result.winners.map((seat) => seats[seat]),
        seats.filter((_, seat) => !result.winners.includes(seat)),
      ),
    ),
    result.code
      ? h("p", `${tr("In class, give your teacher this result code:")} `, h("b", { translate: "no" }, result.code))
      : h("p.cl-caption", tr("The charts under the board show how it went.")),
  ];
  const inLab = ([page, iconName, words]) => button(sends(table, { do: "lab", page }), icon(iconName), words);
  return panel("ending", headline(names, result), body, [
    !table.replay && [
      result.verified && h("div.cl-panel-buttons.cl-wrap.is-questions", QUESTIONS.map(inLab)),
      button(sends(table, { do: "rematch", sameLuck: false }, true), tr("Play again")),
      button(sends(table, { do: "rematch", sameLuck: true }), tr("Try the same luck again")),
    ],
    ownButtons(table, result),
    button({ onclick: table.hideEnding }, result.verified ? tr("Look at the board") : tr("Read the story")),
  ]);
}
