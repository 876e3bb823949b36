// A page of blocks as a document of its own, to print or to download. It needs no script and no other file.

import { cover } from "../../core/banner.js";
import { h, patch } from "../../core/dom.js";
import { speaking, tag } from "../../core/language.js";
import { download, print } from "../../core/saving.js";
import { draw } from "../blocks.js";

/** The elements of a page's head and body. `paper` has a `title`, `blocks`, and maybe a `cover`, `glossary` and `sources`. */
export function paperParts(paper, styles, kinds) {
  const sheet = { glossary: [], sources: {}, ...paper, paper: true, wordsUsed: new Set(), kinds };
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", paper.title),
    h("style", styles),
  ];
  const blocks = h("div.cl-blocks", draw(sheet, paper.blocks));
  return [head, [h("main.cl-root.cl-sheet.cl-paper", paper.cover && cover(paper.cover), h("h1", paper.title), blocks)]];
}

function markup(paper, styles, kinds) {
  const page = document.implementation.createHTMLDocument();
  const [head, body] = speaking(paper.language, () => paperParts(paper, styles, kinds));
  page.documentElement.lang = paper.language?.tag ?? tag();
  patch(page.head, head);
  patch(page.body, body);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** Letters and digits only, so that a typed name cannot make a path or a hidden file. */
export const fileName = (words) =>
  words
    .toLowerCase()
    .match(/[\p{L}\p{M}\d]+/gu)
    .join("-")
    .slice(0, 80);

export const downloadPaper = (paper, styles, kinds) =>
  download(`${fileName(paper.file ?? paper.title)}.html`, markup(paper, styles, kinds), "text/html");

export function printPaper(paper, styles, kinds) {
  document.querySelector(".cl-print-frame")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "cl-print-frame",
    title: paper.title,
    tabIndex: -1,
    srcdoc: markup(paper, styles, kinds),
    onload: () => print(frame.contentWindow),
  });
  document.body.append(frame);
}
