// A tutorial's bar above the board, its list of steps, and the light on the part of the board that matters.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { button, explained, icon, sends } from "../core/parts.js";

const MARKS = { passed: ["check", tr("done")], shown: ["eye", tr("shown to you")] };

const ask = (table, what, main) => ({ "data-lesson": what, ...sends(table, { do: "lesson", what }, main) });

function whereabouts(table, { chapters, at }) {
  const chapter = chapters.find(({ steps }) => steps.some((step) => step.id === at));
  const place = chapter.steps.findIndex((step) => step.id === at);
  const dot = (step) =>
    h("span.cl-lesson-dot", { class: [step.mark && `is-${step.mark}`, step.id === at && "is-now"] });
  return h(
    "button.cl-lesson-where.cl-centered.cl-stack.cl-small",
    { onclick: () => table.open({ contents: chapters }) },
    h("b", chapter.steps[place].title),
    h("span.cl-lesson-dots.cl-wrap", { "aria-hidden": "true" }, chapter.steps.map(dot)),
    h(
      "span",
      `${tr("{number} of {total}.", { number: place + 1, total: chapter.steps.length })} `,
      h("u", tr("All steps")),
    ),
  );
}

/** A verdict waits for the story, so as not to give it away. */
export const wordsNow = (table, lesson) => (!table.line && lesson.verdict) || lesson;

export function lessonBar(table, lesson) {
  const { tone, lead, text, buttons } = wordsNow(table, lesson);
  const control = ([what, words, main]) => button({ key: what, ...ask(table, what, main) }, words);
  return h(
    "section.cl-lesson.cl-row.cl-slip",
    { class: tone && `is-${tone}`, "aria-label": tr("Tutorial") },
    whereabouts(table, lesson),
    h("p.cl-lesson-text", { role: "status", tabindex: -1 }, lead && h("b", `${lead} `), explained(table, text)),
    h("div.cl-lesson-buttons.cl-wrap", buttons.map(control)),
  );
}

export function contents(table, chapters) {
  const steps = chapters.flatMap((chapter) => chapter.steps);
  const entry = ({ id, title, mark }) =>
    button(
      { ...ask(table, `go ${id}`), class: mark && `is-${mark}` },
      mark && [icon(MARKS[mark][0]), h("span.cl-unseen", `${MARKS[mark][1]}: `)],
      title,
    );
  return [
    h(
      "p",
      tr("You have done {count} of {total}. Take them in any order.", {
        count: steps.filter((step) => step.mark === "passed").length,
        total: steps.length,
      }),
    ),
    chapters.map((chapter) => [
      h("h4", chapter.title, chapter.optional && ` ${tr("(optional)")}`),
      h("div.cl-lesson-steps.cl-wrap", chapter.steps.map(entry)),
    ]),
  ];
}

export function light(root, selectors) {
  const lit = new Set(selectors.flatMap((selector) => [...root.querySelectorAll(`.cl-layout :is(${selector})`)]));
  for (const node of root.querySelectorAll("[data-lit]")) if (!lit.has(node)) node.removeAttribute("data-lit");
  for (const node of lit) node.setAttribute("data-lit", "");
}
