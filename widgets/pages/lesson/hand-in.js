// The page that a student hands in, made from what the browser holds, so that it needs no kernel.

import { h } from "../../core/dom.js";
import { tag, tr } from "../../core/language.js";
import { button, icon, sends } from "../../core/parts.js";
import { downloadPaper } from "../paper/paper.js";

const NAME = "@name";
const LINE = /.{1,76}/g;

/** The work that Python last sent, with what has been typed since. */
export function withDrafts(text, drafts, questions) {
  const work = JSON.parse(text);
  for (const { id } of questions) if (drafts.has(id)) work.answers[id] = drafts.get(id);
  return { ...work, name: drafts.get(NAME) ?? work.name, saved: Date.now() };
}

function answerInWords({ type, choices }, given) {
  if (type === "written") return given?.trim() ?? "";
  const [first, ...later] = (given ?? []).map((id) => choices[id] ?? [id, false]);
  if (!first || type === "prediction") return first?.[0] ?? "";
  if (first[1]) return tr("{answer} (right at first try)", { answer: first[0] });
  const answer = first[0];
  return later.some(([, right]) => right)
    ? tr("{answer} (not right; found the answer afterward)", { answer })
    : tr("{answer} (not right)", { answer });
}

/**
 * Each question in words, with its answer or "", but an optional one only if it has an answer. Writing that today's
 * lesson does not ask for is kept too.
 */
function answers({ questions }, work) {
  const earlier = Object.entries(work.answers).filter(
    ([id, given]) => given.trim && !questions.some((each) => each.id === id),
  );
  const counted = questions.filter((each) => !each.optional || answerInWords(each, work.answers[each.id]));
  return [
    ...counted.map((each) => [
      each.type === "prediction" ? tr("Prediction: {text}", { text: each.text }) : each.text,
      answerInWords(each, work.answers[each.id]),
    ]),
    ...earlier.map(([id, given]) => [tr("An earlier question ({id})", { id }), given]),
  ];
}

export const answersAsText = (page, work) =>
  [
    `${page.title}: ${work.name}`,
    ...answers(page, work)
      .filter(([, given]) => given)
      .map((pair) => pair.join("\n")),
  ].join("\n\n");

export function downloadHandIn(page, work, styles) {
  const ascii = JSON.stringify(work).replace(
    /[^ -~]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const all = answers(page, work);
  const left = all.filter(([, given]) => !given).length;
  const kinds = {
    answer: (_, { asked, given }) => h("div.cl-answer", h("b", asked), h("p.cl-quote", given)),
    data: () =>
      h(
        "details.cl-caption",
        h("summary", tr("The data with which colonialab replays this game. Do not change it.")),
        h("p", { translate: "no" }, [page.marks[0], ...btoa(ascii).match(LINE), page.marks[1]].join("\n")),
      ),
  };
  const blocks = [
    { kind: "text", spans: [tr("Saved {when}", { when: new Date(work.saved).toLocaleString(tag()) })] },
    ...page.blocks,
    { kind: "section", text: tr("Answers") },
    ...all.filter(([, given]) => given).map(([asked, given]) => ({ kind: "answer", asked, given })),
    {
      kind: "note",
      spans: [tr("{count} of the {total} questions have an answer.", { count: all.length - left, total: all.length })],
    },
    { kind: "data" },
  ];
  const name = work.name.trim();
  downloadPaper(
    { title: `${page.title}: ${name || tr("no name")}`, file: `${page.file} ${name || "no-name"}`, blocks },
    styles,
    kinds,
  );
}

/** The block at the end of each part. `drawn` is the field for the name. */
export function handInBlock(sheet, drawn) {
  const erase = sheet.opened === "erase";
  return h(
    "section.cl-hand-in",
    { "aria-label": tr("Hand in") },
    h("h3", tr("Hand in your work")),
    drawn,
    h(
      "div.cl-buttons",
      button({ class: "is-main", onclick: sheet.download }, icon("download"), tr("Download my hand-in")),
      button(
        { onclick: () => sheet.copy(sheet.answersAsText(), "answers") },
        sheet.copied === "answers" ? tr("Copied") : tr("Copy my answers"),
      ),
    ),
    h(
      "p.cl-hint",
      tr(
        "You get one page with your chart and answers. Turn it in the way your teacher asks. It also reopens your work on another computer: open it at the start.",
      ),
    ),
    h(
      "div.cl-buttons.is-quiet",
      erase
        ? [
            h("b", tr("Erase it for good? Download it first.")),
            button({ onclick: () => sheet.open(null) }, tr("No")),
            button(sends(sheet, { do: "erase" }), tr("Yes, erase it")),
          ]
        : [tr("On a shared computer?"), button({ onclick: () => sheet.open("erase") }, tr("Erase my work from it"))],
    ),
  );
}
