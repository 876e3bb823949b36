// What the reference shows, as sections that hold only what the search finds.
// `reader` has the `edition`, the `search`, the cards' `hues`, and the renamed cards that have been `explained`.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { cardFace } from "../table/cards.js";
import { blockTable, tag } from "./aid.js";

const UNUSED = tr("Not used in these rules");

const words = (reader, text) => reader.search.marked(text, (word) => h("mark", word));

/** The entries that were found, those found by their title first. */
function section(reader, group, title, entries, draw) {
  const found = entries.filter((entry) => reader.search.finds(title, entry.title, entry.texts));
  const named = found.filter((entry) => reader.search.finds(entry.title));
  const ordered = [...new Set([...named, ...found])];
  return { group, title, count: found.length, named: named.length > 0, body: draw(ordered.map((each) => each.draw())) };
}

function rule(reader, id) {
  const { rules } = reader.edition;
  const { title, text, mark, phase, used, see } = rules[id];
  const beside = (other) =>
    h(
      "details",
      { key: other },
      h("summary", rules[other].title, tag(rules[other].mark), tag(!rules[other].used && UNUSED)),
      h("p", rules[other].text),
    );
  const draw = () =>
    h(
      "article.cl-rule",
      { key: id, "data-rule": id, class: !used && "is-unused" },
      h(
        "div",
        h("h5", phase && [h("span.cl-disc", phase), " "], words(reader, title), tag(mark), tag(!used && UNUSED)),
        h("p", words(reader, text)),
      ),
      see.length > 0 && h("div.cl-related.cl-small", see.map(beside)),
    );
  return { title, texts: [text, mark], draw };
}

function context(reader, face) {
  if (!face.printed) return face.note && h("p.cl-quote", words(reader, face.note));
  // The printed name can hurt, so it shows only when asked for.
  const shown = reader.explained.has(face.id);
  return [
    h(
      "button.cl-reveal.cl-link",
      { "aria-expanded": String(shown), onclick: () => reader.explain(face.id) },
      shown ? tr("Hide the printed name") : tr("We renamed this card. Show the printed name, and why"),
    ),
    shown && h("p.cl-quote", `${tr("Printed name:")} `, h("b", face.printed), ". ", face.note),
  ];
}

function card(reader, face) {
  const copies = tr("{count:#copy|copies}", { count: face.copies });
  const draw = () =>
    h(
      "article.cl-listing.cl-small",
      { key: face.id, style: `--hue: ${reader.hues[face.kind.split(" ")[0]] ?? "#55516b"}` },
      h(
        "div.cl-card",
        cardFace(face, (text) => words(reader, text)),
        h("span.cl-copies", face.copies ? copies : UNUSED),
      ),
      face.more && h("p", words(reader, face.more)),
      context(reader, face),
    );
  return { title: face.name, texts: [face.kindName, face.text, face.more, face.printed ? null : face.note], draw };
}

function lookup(reader, block) {
  const texts = [block.head, block.rows.map((row) => row.map((cell) => cell.text))];
  const table = () => blockTable(block, (text) => words(reader, text));
  const draw = () =>
    h(
      "article.cl-lookup",
      { key: block.title, class: block.width < 6 && "is-narrow" },
      h("h5", words(reader, block.title), tag(block.mark)),
      table(),
    );
  return { title: block.title, texts, draw };
}

function optionSections(reader) {
  const { options } = reader.edition;
  const isOwn = ["printed", "classroom"].every((rules) => options.some((option) => option.now !== option[rules]));
  const columns = [
    ["printed", tr("Printed")],
    ["classroom", tr("Classroom")],
    ...(isOwn ? [["now", tr("This game")]] : []),
  ];
  const entry = (option) => ({
    title: option.label,
    texts: [option.help],
    draw: () =>
      h(
        "tr",
        { key: option.label },
        h("td", h("b", words(reader, `${option.label}. `)), words(reader, option.help)),
        columns.map(([name]) => h("td", option[name])),
      ),
  });
  const head = [tr("Option"), ...columns.map(([, title]) => title)].map((title) => h("th", { scope: "col" }, title));
  const table = (rows) => h("table.cl-options", h("thead", h("tr", head)), h("tbody", rows));
  const differs = (option) => option.printed !== option.classroom;
  return [
    section(reader, tr("Options"), tr("How classroom rules differ"), options.filter(differs).map(entry), table),
    section(reader, tr("Options"), tr("Other options"), options.filter((option) => !differs(option)).map(entry), table),
  ];
}

export function sections(reader) {
  const { edition } = reader;
  const rules = edition.sections.map(({ title, rules: ids }) => {
    const entries = ids.map((id) => rule(reader, id));
    return section(reader, tr("Rules"), title, entries, (nodes) => nodes);
  });
  const tables = edition.aid.blocks.filter((block) => block.lookup).map((block) => lookup(reader, block));
  const decks = edition.decks.map(({ title, about, total, cards }) => {
    const entries = cards.map((face) => card(reader, face));
    return section(reader, tr("Cards"), title, entries, (nodes) => [
      h("p.cl-aside", `${tr("{total} in all.", { total })} `, about),
      h("div.cl-listings", nodes),
    ]);
  });
  const all = [
    ...rules.slice(0, -1),
    section(reader, tr("Rules"), tr("Tables"), tables, (nodes) => h("div.cl-lookups.cl-wrap", nodes)),
    rules.at(-1),
    ...decks,
    ...optionSections(reader),
  ].filter((each) => each.count > 0);
  return [...all.filter((each) => each.named), ...all.filter((each) => !each.named)];
}
