// The one-page player aid: a document of its own, to print or to download. aid-paper.css styles it.

import { h, patch } from "../core/dom.js";
import { tag as languageTag, tr } from "../core/language.js";
import { capital, grid } from "../core/parts.js";
import { download, print } from "../core/saving.js";

// Letter is the shorter paper, with 255 mm inside the margins. The rest allows for another computer's fonts.
const MOST_HEIGHT = (244 / 25.4) * 96;
const LARGEST_TYPE = 11.5; // points
const SMALLEST_TYPE = 5;

export const tag = (words) => words && [" ", h("span.cl-tag.cl-tied", words)];

/** A block of the aid as a table. `words` draws a text. */
export function blockTable({ head, rows }, words = (text) => text) {
  const cell = ({ text, mark }, place) => h(place ? "td" : "th", { scope: !place && "row" }, words(text), tag(mark));
  const heading = (text) => h("th", { scope: "col" }, words(text));
  const body = rows.map((row) => row.map(cell));
  return grid("table", head?.map(heading), body);
}

function sheet({ title, rulesName, blocks, changes }) {
  const block = (each) =>
    h(
      "section",
      { style: `grid-column: span ${each.width}`, class: each.width === 6 && "is-wide" },
      h("h2", each.title, tag(each.mark)),
      each.about && h("p", each.about),
      blockTable(each),
    );
  return h(
    "main",
    h("header", h("h1", title), h("p", `${tr("Player aid:")} `, h("b", capital(rulesName)))),
    blocks.map(block),
    h(
      "footer",
      changes && h("p", changes),
      h("p", tr("In our own words. Whatever is marked as ours is not in the rulebook. Made with colonialab.")),
    ),
  );
}

/** Lay the aid out in an unseen frame, in the largest type that keeps it to one page. Returns the frame's window. */
function layOut(holder, aid, styles) {
  const frame = Object.assign(document.createElement("iframe"), { title: tr("Player aid"), tabIndex: -1 });
  holder.replaceChildren(frame);
  const page = frame.contentDocument;
  // Without a doctype the frame would measure in quirks mode, unlike the downloaded file.
  page.open();
  page.write("<!doctype html>");
  page.close();
  page.documentElement.lang = languageTag();
  patch(page.head, [
    h("meta", { charset: "utf-8" }),
    h("title", tr("{title}: player aid, {rulesName}", { title: aid.title, rulesName: aid.rulesName })),
    h("style", styles),
  ]);
  patch(page.body, [sheet(aid)]);
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.25) {
    page.documentElement.style.fontSize = `${size}pt`;
    if (page.querySelector("main").offsetHeight <= MOST_HEIGHT) break;
  }
  return frame.contentWindow;
}

export const printAid = (holder, aid, styles) => print(layOut(holder, aid, styles));

export function downloadAid(holder, aid, styles) {
  const markup = layOut(holder, aid, styles).document.documentElement.outerHTML;
  const name = tr("{title} aid {rules}", { title: aid.title, rules: aid.rulesName })
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, "-");
  download(`${name}.html`, `<!doctype html>\n${markup}\n`, "text/html");
}
