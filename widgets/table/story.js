// The story beside the board, and the prompt, which says what is asked or what is happening.

import { drawing } from "../art/pen.js";
import { h } from "../core/dom.js";
import { later, tr } from "../core/language.js";
import { button, explained, icon, moveButton, moveProps, sends, why } from "../core/parts.js";
import { keyHint } from "./keys.js";
import { buttonRow } from "./layout.js";
import { isLoss, weight } from "./teller.js";

/** The words of each verb with which several cards can be played at once. */
const SELECTIONS = {
  discard: { first: tr("First select the cards to discard."), counted: later("Discard {selected} of {count}") },
  give: { first: tr("First select the cards to give."), counted: later("Give {selected} of {count}") },
  pay: { first: tr("First select the cards to pay."), counted: later("Pay {selected} of {count}") },
};

// The story is one tab stop, and the arrow keys go through its buttons.
const NO_TAB_STOP = { tabindex: -1 };
const SHORT_PROMPT = 64; // characters

/** Whose line this is, where there is more than one player. */
export function speaker(table, line) {
  const { players } = table.catalog;
  return players.length > 1 && line.seat !== null ? `${players[line.seat].name}: ` : "";
}

function signOf(table, board, line) {
  const first = [line.data.card, line.data.cards, line.data.by].flat().find((id) => table.catalog.cards[id]);
  const name = board.sign?.(line) ?? table.catalog.cards[first]?.icon;
  return name && drawing(name, table.catalog.players[line.seat ?? 0].color);
}

function storyLine(table, board, line, named, routine) {
  const heading = weight(line) === "heading";
  const name = named ? speaker(table, line) : "";
  const words = [name && h("b", name), explained(table, line.text, NO_TAB_STOP)];
  return h(
    "li.cl-line.cl-row",
    { key: line.index, class: [heading && "is-heading", routine && "is-routine", isLoss(line) && "is-loss"] },
    !heading && !routine && signOf(table, board, line),
    h("span", words, !heading && why(table, line.rule, line, NO_TAB_STOP)),
  );
}

/** Routine lines are folded away until the reader asks for them, or goes step by step. */
export class Story {
  #whole = false;
  #described = new Map();

  draw(table, board, teller, repaint) {
    const whole = this.#whole || teller.pace === "step" || !table.view;
    const lines = table.lines.filter((line) => whole || !teller.isRoutine(line));
    // Most lines were there at the last move too, and the same node is not looked at again.
    const before = this.#described;
    this.#described = new Map();
    const described = lines.map((line, place) => {
      const named = weight(line) === "heading" || line.seat !== lines[place - 1]?.seat;
      const name = `${line.index} ${named && speaker(table, line)} ${line.text} ${JSON.stringify(line.data)}`;
      this.#described.set(name, before.get(name) ?? storyLine(table, board, line, named, teller.isRoutine(line)));
      return this.#described.get(name);
    });
    const onclick = () => {
      this.#whole = !this.#whole;
      repaint();
    };
    const fold = h("button.cl-why", { onclick }, whole ? tr("Less") : tr("More"));
    return h(
      "section.cl-story.cl-stack",
      { "aria-label": tr("The story so far") },
      h("div.cl-story-head.cl-row", h("b", tr("The story so far")), whole === this.#whole && fold),
      h(
        "ol.cl-lines.cl-small",
        { tabindex: 0, "aria-label": tr("The story. The left and right arrow keys go through its buttons.") },
        described,
      ),
      keyHint(table),
    );
  }
}

/** What is asked, or why nothing is. */
export function promptText(table) {
  if (table.paused) return table.paused;
  if (table.thinking) return tr("The bot is thinking\u2026");
  if (table.botsWaiting) return tr("The bots are still playing.");
  if (!table.ask) return tr("The game is over.");
  const shared = table.catalog.players.filter((player) => !player.bot).length > 1;
  return (shared ? speaker(table, table.view) : "") + table.ask.prompt;
}

/** Plays the cards that are selected. Fewer than are wanted may go at first, and the question is then asked again. */
function confirmButton(table) {
  const [moves, { verb, count }] = [[...table.selected.values()], table.several];
  const onclick = () => (moves.length ? table.send({ do: "moves", moves }) : table.say(SELECTIONS[verb].first));
  const props = { key: "confirm", "data-confirm": true, class: moves.length === count && "is-main", onclick };
  return button(props, tr(SELECTIONS[verb].counted, { selected: moves.length, count }));
}

/** The prompt or the event being told, followed by the ways onward. `buttons` and any `words` are the board's own. */
export function promptBar(table, buttons, words) {
  const { ask, line } = table;
  const text = line ? speaker(table, line) + line.text : words || promptText(table);
  const props = { tabindex: -1, class: text.length > SHORT_PROMPT && "is-long" };
  const bar = (link, controls) =>
    h(
      "div.cl-prompt.cl-stack",
      { class: ask && "is-asking" },
      (ask || line) &&
        h("span.cl-prompt-whose.cl-small", { "aria-hidden": "true" }, ask ? tr("Your move") : tr("What happens")),
      h("p.cl-prompt-text", props, explained(table, text), link),
      buttonRow(controls),
    );
  if (line) {
    return bar(why(table, line.rule, line), [
      button({ key: "next", class: "is-main", onclick: table.next }, tr("Next"), icon("step-forward")),
      button({ key: "skip", onclick: table.skip }, tr("Skip"), icon("fast-forward")),
    ]);
  }
  if (table.paused || table.thinking) return bar(null, null);
  if (table.botsWaiting) {
    return bar(null, [
      button({ key: "watch", ...sends(table, { do: "watch", toEnd: false }, true) }, tr("Watch on")),
      button({ key: "end", ...sends(table, { do: "watch", toEnd: true }) }, tr("Skip to the end")),
    ]);
  }
  if (!ask) return bar(null, button({ class: "is-main", onclick: table.showEnding }, tr("See the result")));
  return bar(why(table, ask.rule), [buttons, table.several && confirmButton(table)]);
}

/** Back, during the kinds of decision that are steps of a larger one. */
export const backButton = (table, steps) =>
  steps.includes(table.ask?.kind) && button({ key: "back", ...sends(table, { do: "undo" }) }, tr("Back"));

/** Back, as above; Accept and Decline, to answer an offer. */
export const offerButtons = (table, steps) => [
  backButton(table, steps),
  table.may("decline") && button({ key: "accept", ...moveProps(table, "accept") }, tr("Accept")),
  moveButton(table, "decline"),
];
