// A lesson's sentences, with their hard words and sources. `sheet` is described in blocks.js.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { capital } from "../core/parts.js";
import { marked, tied, wordButton } from "../core/words.js";

const MARK = /^[.,;:?!]+/;

export const outsideLink = (href, words) => h("a", { href, target: "_blank", rel: "noopener noreferrer" }, words);

/** On paper an address has to be spelled out. */
export const sourceLine = (sheet, { text, link }) => [
  text,
  link && [" ", outsideLink(link, sheet.paper ? link : tr("Open it"))],
];

/** Spans as nodes. A word or source that has been tapped is explained in a box after it. */
export function prose(sheet, spans) {
  const seen = new Set();
  const here = JSON.stringify(spans);
  const tappable = (name, trigger, explanation) => {
    const id = `${name}:${here}`;
    const open = sheet.opened === id;
    return [
      trigger({ "aria-expanded": String(open), onclick: () => sheet.open(open ? null : id) }),
      open && h("span.cl-aside", { role: "note" }, explanation),
    ];
  };
  const hardWord = (words, { word, meaning }) => {
    sheet.wordsUsed?.add(word);
    if (sheet.paper) return words;
    return tappable(word, (props) => wordButton(words, props), [h("b", `${capital(word)}: `), meaning]);
  };
  const citation = (ids, place) => {
    const cited = ids.map((id) => sheet.sources[id]).sort((a, b) => a.number - b.number);
    const numbers = `[${cited.map((source) => source.number).join(", ")}]`;
    if (sheet.paper) return h("sup", numbers);
    const trigger = (props) =>
      h("button.cl-cite.cl-caption", { "aria-label": tr("Source {numbers}", { numbers }), ...props }, numbers);
    return tappable(
      place,
      trigger,
      cited.map((source) => h("span", sourceLine(sheet, source))),
    );
  };
  const words = (text) => marked(sheet.glossary, text, hardWord, seen);
  const nodes = [];
  spans.forEach((span, place) => {
    if (span.cite) {
      // A source's number stays on the line of the word before it, and takes in the mark that follows.
      const [number, aside] = [citation(span.cite, place)].flat();
      const last = typeof nodes.at(-1) === "string" ? nodes.pop().split(/(?<= )(?=\S*$)/) : [nodes.pop()];
      nodes.push(
        ...last.slice(0, -1),
        h("span.cl-cited.cl-tied", last.at(-1), MARK.exec(spans[place + 1] ?? "")?.[0], number),
        aside,
      );
    } else if (typeof span === "string") {
      nodes.push(
        ...words(spans[place - 1]?.cite ? span.replace(MARK, "") : span)
          .flat()
          .filter(Boolean),
      );
    } else if (span.link) {
      const address = sheet.paper && !span.link.endsWith(span.text) && ` (${span.link})`;
      nodes.push(...[outsideLink(span.link, span.text), address].filter(Boolean));
    } else nodes.push(span.bold ? h("b", words(span.bold)) : h("i", span.italic));
  });
  return tied(nodes);
}
