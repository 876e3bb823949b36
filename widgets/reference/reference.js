// The rules reference: a search box and a list of contents, over rules and cards that scroll on their own.

import { loadArt } from "../art/pen.js";
import { banner } from "../core/banner.js";
import { h, patch } from "../core/dom.js";
import { tr } from "../core/language.js";
import { guardKeys, rootIn } from "../core/page.js";
import { button, capital, icon } from "../core/parts.js";
import { aidsButton } from "../reading/aids.js";
import { downloadAid, printAid } from "./aid.js";
import { search } from "./search.js";
import { sections } from "./sections.js";

// Always the same description, so that a repaint leaves a frame that is being printed alone.
const PAPER = h("div.cl-reference-paper", { "aria-hidden": "true" });

class Reader {
  #root;
  #editions;
  #aidStyles;
  #cover;
  #query = "";
  explained = new Set();

  constructor(root, model) {
    this.#root = root;
    this.#editions = model.get("editions");
    this.#aidStyles = model.get("aid_styles");
    this.#cover = model.get("cover");
    this.hues = model.get("hues");
    this.edition = this.#editions[0];
    this.search = search("");
  }

  explain(card) {
    if (!this.explained.delete(card)) this.explained.add(card);
    this.paint();
  }

  #part(name) {
    return this.#root.querySelector(`.cl-reference-${name}`);
  }

  #find(query) {
    this.#query = query;
    this.search = search(query);
    this.paint();
    this.#part("text").scrollTop = 0;
  }

  #clear() {
    const box = this.#root.querySelector("input");
    box.value = "";
    box.focus();
    this.#find("");
  }

  #goTo(place) {
    const target = this.#part("text").querySelectorAll("section")[place];
    this.#part("text").scrollTop = target.offsetTop;
    target.querySelector("h4").focus({ preventScroll: true });
  }

  #header() {
    const choice = (edition) => {
      const [chosen, key] = [edition === this.edition, edition.rulesName];
      const onclick = () => {
        this.edition = edition;
        this.paint();
      };
      return button({ key, "aria-pressed": String(chosen), onclick }, chosen && icon("check"), capital(key));
    };
    const aid = (action) => ({ onclick: () => action(this.#part("paper"), this.edition.aid, this.#aidStyles) });
    return h(
      "header.cl-reference-header.cl-across.cl-small",
      h(
        "label.cl-search.cl-row.cl-slip",
        icon("search"),
        h("input", {
          type: "search",
          placeholder: tr("Search the rules and cards"),
          "aria-label": tr("Search the rules and cards"),
          maxlength: 200,
          oninput: (event) => this.#find(event.target.value),
        }),
      ),
      h("div.cl-editions.cl-wrap", { role: "group", "aria-label": tr("Which rules") }, this.#editions.map(choice)),
      h(
        "div.cl-editions.cl-wrap",
        button(aid(printAid), icon("printer"), tr("Print the one-page aid")),
        button(aid(downloadAid), icon("download"), tr("Download the aid")),
        aidsButton(),
      ),
    );
  }

  #contents(shown) {
    const link = ({ group, title, count }, place) => [
      !this.search.active && group !== shown[place - 1]?.group && h("b", { key: group }, group),
      h("button", { key: title, onclick: () => this.#goTo(place) }, this.search.active ? `${title} (${count})` : title),
    ];
    return h("nav.cl-reference-contents.cl-stack.cl-small", { "aria-label": tr("Contents") }, shown.map(link));
  }

  #status(count) {
    if (!this.search.active) return null;
    const typed = `\u201c${this.#query.trim()}\u201d`;
    return count
      ? tr("{count} found for {typed}.", { count, typed })
      : tr("Nothing found for {typed}. Check the spelling, or try one word.", { typed });
  }

  paint() {
    const shown = sections(this);
    const count = shown.reduce((sum, each) => sum + each.count, 0);
    const section = ({ title, body }) => h("section", { key: title }, h("h4", { tabindex: -1 }, title), body);
    patch(this.#root, [
      h(
        "div.cl-reference-frame.cl-slip",
        banner(this.#cover, { above: tr("Rules and cards"), title: this.edition.title, slim: true }),
        this.#header(),
        this.#contents(shown),
        h(
          "div.cl-reference-text",
          { tabindex: 0, role: "region", "aria-label": tr("Rules and cards") },
          h(
            "div.cl-found.cl-row",
            h("span", { role: "status" }, this.#status(count)),
            this.search.active && button({ onclick: () => this.#clear() }, tr("Show everything")),
          ),
          !this.search.active && h("p.cl-aside", this.edition.about),
          shown.map(section),
        ),
      ),
      PAPER,
    ]);
  }
}

export default {
  async render({ model, el, signal }) {
    await loadArt(model);
    const root = rootIn(el, "cl-root cl-reference");
    guardKeys(root, signal);
    new Reader(root, model).paint();
  },
};
