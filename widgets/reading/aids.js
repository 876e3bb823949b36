// @ts-check
// Reading aloud and the size of text. They hold for the whole page, and the browser remembers both.

import { h, patch } from "../core/dom.js";
import { later, speaking, spokenNow, tag, tr } from "../core/language.js";
import { button, icon } from "../core/parts.js";
import { remember, remembered } from "../core/storage.js";
import { languageButtons } from "../core/switch.js";
import { languageOf, PASSAGES, Speaker, voice } from "./speech.js";

const SIZES = { usual: later("Usual"), large: later("Large"), largest: later("Largest") };
const OURS = ".cl-root, .cl-hosted-text, .jp-RenderedMarkdown";
const CONTROLS = "button, a, input, select, textarea, summary, label";
const SHARED = Symbol.for("colonialab.aids"); // each kind of widget has its own copy of this module

/** @typedef {{ easier: boolean, choose: (easier: boolean) => void }} Choice */

class Aids {
  #holder = Object.assign(document.createElement("div"), { className: "cl-root cl-aids" });
  #size = remembered("text-size") ?? "usual";
  #tapping = remembered("read-aloud") === "on";
  #speaking = false;
  #speaker = new Speaker((speaking) => {
    this.#speaking = speaking;
    this.#paint();
  });
  /** @type {Element | null} The page or board from which it was opened. */
  #subject = null;
  /** @type {Choice | null} A lesson's choice of text. */
  #text = null;
  #language = spokenNow();

  constructor() {
    document.documentElement.dataset.textSize = this.#size;
    document.addEventListener("click", (event) => this.#onTap(event), true);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#speaker.stop(), true);
    addEventListener("pagehide", () => this.#speaker.stop());
    this.#holder.addEventListener("keydown", (event) => event.stopPropagation());
    if (this.#tapping) voice(tag()); // a browser lists its voices only once it has been asked
  }

  /** @type {(opener: Element, language: Protocol.Language, text: Choice | null) => void} */
  open(opener, language, text) {
    [this.#language, this.#text] = [language, text];
    this.#subject = opener.closest(".cl-root");
    globalThis.speechSynthesis?.addEventListener("voiceschanged", () => this.#paint(), { once: true });
    this.#paint();
    this.#dialog?.showModal();
  }

  get #dialog() {
    return this.#holder.querySelector("dialog");
  }

  /** @param {MouseEvent} event */
  #onTap({ target }) {
    if (!(this.#tapping && target instanceof Element && target.closest(OURS)) || target.closest(CONTROLS)) return;
    const passage = target.closest(PASSAGES);
    if (passage) this.#speaker.read([passage]);
  }

  #readAll() {
    this.#dialog?.close();
    const parts = this.#subject?.querySelectorAll(
      ".cl-step-title, .cl-blocks, .cl-lesson, .cl-prompt, .cl-main, .cl-foot, .cl-panel, .cl-reference-text",
    );
    const all = [...(parts ?? [])].flatMap((part) =>
      part.matches(PASSAGES) ? part : [...part.querySelectorAll(PASSAGES)],
    );
    this.#speaker.read(all.filter((each) => !each.parentElement?.closest(PASSAGES)));
  }

  /** @param {string} size */
  #resize(size) {
    remember("text-size", size);
    document.documentElement.dataset.textSize = this.#size = size;
    this.#paint();
  }

  /** @param {boolean} on */
  #tap(on) {
    remember("read-aloud", on ? "on" : "off");
    this.#tapping = on;
    this.#paint();
  }

  /** In the language of the page that opened it, which need not be that of this copy of the module. */
  #paint() {
    speaking(this.#language, () => this.#draw());
  }

  #textChoice() {
    const text = this.#text;
    if (!text) return null;
    const choice = (/** @type {boolean} */ easier, /** @type {string} */ words) => {
      const onclick = () => {
        text.easier = easier;
        text.choose(easier);
        this.#paint();
      };
      return button({ "aria-pressed": String(easier === text.easier), onclick }, words);
    };
    return [
      h("h2", tr("The lesson's words")),
      h("div", choice(false, tr("Full text")), choice(true, tr("Easier text"))),
    ];
  }

  #draw() {
    const size = (/** @type {string[]} */ [name, words]) =>
      button({ key: name, "aria-pressed": String(name === this.#size), onclick: () => this.#resize(name) }, tr(words));
    const onchange = (/** @type {Json} */ { target }) => this.#tap(target.checked);
    const aloud = voice(languageOf(this.#subject))
      ? [
          button({ onclick: () => this.#readAll() }, icon("volume-2"), tr("Read this to me")),
          h(
            "label",
            h("input", { type: "checkbox", checked: this.#tapping, onchange }),
            tr("Read any words that I tap"),
          ),
          h("p", tr("To hear a card, open it with its i, and tap its words. The voice is this device's own.")),
        ]
      : h(
          "p",
          { role: "status" },
          tr(
            "This device has no voice of its own for this language, so it cannot read aloud. One can be added in its settings.",
          ),
        );
    const dialog = h(
      "dialog.cl-slip",
      { "aria-label": tr("Reading"), lang: tag() },
      languageButtons().length > 0 && [h("h2", tr("Language")), h("div", languageButtons())],
      this.#textChoice(),
      h("h2", tr("Text size")),
      h("div", Object.entries(SIZES).map(size)),
      h("h2", tr("Read aloud")),
      aloud,
      button({ key: "close", class: "is-main", onclick: () => this.#dialog?.close() }, tr("Close")),
    );
    const stop = button(
      { class: "cl-stop-reading", onclick: () => this.#speaker.stop() },
      icon("square"),
      tr("Stop reading"),
    );
    patch(this.#holder, this.#speaking ? [dialog, stop] : [dialog]);
    if (!this.#holder.isConnected) document.body.append(this.#holder);
  }
}

/** @type {Aids} */
const aids = Reflect.get(globalThis, SHARED) ?? new Aids();
Reflect.set(globalThis, SHARED, aids);

/** @type {(opener: Element, text?: Choice | null) => void} */
export const openAids = (opener, text = null) => aids.open(opener, spokenNow(), text);

/** @type {(sheet: Json, easier?: boolean) => object} `easier` is undefined where there is no easier text. */
export const aidsButton = (sheet, easier) => {
  const choose = (/** @type {boolean} */ on) => sheet.send({ do: "easier", on });
  const onclick = (/** @type {Json} */ { target }) =>
    openAids(target, easier === undefined ? null : { easier, choose });
  return button({ key: "aids", says: tr("Read aloud, and text size:"), onclick }, icon("volume-2"), "Aa");
};
