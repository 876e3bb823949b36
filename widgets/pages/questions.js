// A question, to answer on a screen or on paper. `sheet` is described in blocks.js.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { button, icon } from "../core/parts.js";
import { prose } from "./prose.js";

const LINES_A_STARTER = 2;
const MAX_ANSWER = 5000;

function choices(sheet, { id, type, choices }) {
  const given = sheet.given(id) ?? [];
  const predicting = type === "prediction";
  const closed = predicting ? sheet.locked && given.length > 0 : choices.some((c) => c.right && given.includes(c.id));
  const choice = ({ id: picked, text, feedback, right }) => {
    const chosen = given.includes(picked);
    const state = chosen && (predicting ? "is-chosen" : right ? "is-right" : "is-wrong");
    const props = {
      class: state,
      "aria-pressed": String(chosen),
      "aria-disabled": closed && "true",
      onclick: () => closed || sheet.set(id, picked),
    };
    const mark = chosen ? (predicting ? "circle-dot" : right ? "circle-check" : "circle-x") : "circle";
    const verdict = chosen &&
      !predicting && [h("b", right ? `${tr("Yes.")} ` : `${tr("Not quite.")} `), prose(sheet, feedback)];
    return h(
      "div",
      { key: picked },
      h("button.cl-choice.cl-row", props, icon(mark), h("span", text)),
      h("p.cl-feedback", { role: "status" }, verdict),
    );
  };
  const lock = closed
    ? [icon("lock"), ` ${tr("Your prediction is locked, because play has begun.")}`]
    : tr("There is no wrong answer. You can change your mind until you start to play.");
  return [choices.map(choice), predicting && h("p.cl-hint", lock)];
}

function writing(sheet, { id, starters }) {
  const start = (starter) => (event) => {
    const area = event.target.closest(".cl-question").querySelector("textarea");
    const words = `${area.value.trimEnd()} ${starter.replace(/\s*(\.\.\.|\u2026)$/, "")} `.trimStart();
    if (words.length <= MAX_ANSWER) area.value = words;
    area.focus();
    sheet.type(id, area.value);
  };
  const props = {
    key: sheet.edition,
    rows: Math.max(3, starters.length + 2),
    maxlength: MAX_ANSWER,
    "aria-label": tr("Your answer"),
    "data-typed": id,
    oninput: (event) => sheet.type(id, event.target.value),
    onblur: sheet.flush,
  };
  return [
    h("textarea", props, sheet.given(id)),
    starters.length > 0 &&
      h(
        "div.cl-starters.cl-row.cl-wrap.cl-small",
        tr("Need a start? Tap one:"),
        starters.map((starter) => button({ onclick: start(starter) }, starter)),
      ),
  ];
}

function onPaper({ type, choices, starters }) {
  if (type !== "written") return choices.map(({ text }) => h("p", `\u2610 ${text}`));
  const lines = Array.from({ length: LINES_A_STARTER * Math.max(2, starters.length) }, () => h("div.cl-writing-line"));
  return [h("p.cl-hint", tr("You could start: {list}", { list: starters.join(" / ") })), lines];
}

export function question(sheet, block) {
  const body = sheet.paper ? onPaper(block) : (block.type === "written" ? writing : choices)(sheet, block);
  return h(
    "fieldset.cl-question",
    { key: block.id, "data-question": block.id },
    h("legend", prose(sheet, block.spans)),
    body,
  );
}
