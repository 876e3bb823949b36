// A page of blocks on a screen: a lesson's step, or a page of the teacher's desk. See colonialab/ui/core/sheet.py.

import { banner } from "../core/banner.js";
import { h, patch } from "../core/dom.js";
import { userHasActed } from "../core/focus.js";
import { tr } from "../core/language.js";
import { listen, rootIn, settleIn } from "../core/page.js";
import { button, icon } from "../core/parts.js";
import { PythonWatch } from "../core/python-watch.js";
import { copy, download } from "../core/saving.js";
import { aidsButton } from "../reading/aids.js";
import { draw } from "./blocks.js";
import { pressByKey } from "./desk/marking.js";
import { beacon } from "./lesson/beacon.js";
import { answersAsText, downloadHandIn, handInBlock, withDrafts } from "./lesson/hand-in.js";
import { stepBar } from "./lesson/steps.js";
import { downloadPaper, printPaper } from "./paper/paper.js";

const PAUSE = 400; // milliseconds without typing before the words are sent
const PIECE = 2 ** 21; // bytes: Jupyter drops a message of over 10 MiB without a word

class Sheet {
  #model;
  #root;
  #python;
  #kinds;
  #beacon;
  #opened = null;
  #chosen = {};
  #copied = null;
  #sending = null;
  #drafts = new Map();
  #unsent = new Set();
  #typing;
  #answered;
  #was = {};

  constructor(model, root, signal, kinds) {
    [this.#model, this.#root] = [model, root];
    this.#kinds = { "hand-in": (sheet, { blocks }) => handInBlock(sheet, draw(sheet, blocks)), ...kinds };
    this.#beacon = beacon(signal);
    const paint = () => this.#paint();
    this.#python = new PythonWatch(model, signal, paint);
    const listeners = {
      "msg:custom": (message, buffers) => this.#take(message, buffers),
      "change:work": () => this.#keepDrafts(),
    };
    for (const trait of ["page", "cover", "values", "progress", "problem"]) listeners[`change:${trait}`] = paint;
    listen(model, listeners, signal);
    settleIn(root, signal).then((box) => box?.addEventListener("cl-download", () => this.#rescue(), { signal }));
    root.addEventListener("keydown", pressByKey, { signal });
    addEventListener("cl-sheet", (event) => this.#overhear(event), { signal });
    this.#was.step = model.get("page").step;
    const hosted = document.body.matches(".cl-hosted");
    if (hosted && model.get("page").asksAddress) model.send({ do: "here", address: location.href });
    paint();
  }

  #take({ paper, how, filename, type }, [contents]) {
    const troubled = this.#python.trouble;
    this.#python.heard();
    this.#answered?.();
    if (troubled) this.#paint();
    if (!this.#root.isConnected) return;
    if (paper) (how === "print" ? printPaper : downloadPaper)(paper, this.#model.get("paper_styles"));
    if (filename) download(filename, contents, type);
  }

  #send(message) {
    this.#flush();
    this.#python.send(message);
  }

  #type(id, text) {
    this.#unsent.add(id);
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#flush(), PAUSE);
    this.#tell({ id, text });
  }

  /** The parts of a lesson share one piece of work, and must go on doing so when Python has gone. */
  #tell(news) {
    const group = this.#model.get("values").group ?? this;
    dispatchEvent(new CustomEvent("cl-sheet", { detail: { ...news, group } }));
  }

  #overhear(event) {
    const { group, id, text, download } = event.detail;
    if (group !== (this.#model.get("values").group ?? this)) return;
    if (!download) {
      this.#drafts.set(id, text);
      for (const box of this.#root.querySelectorAll("[data-typed]")) {
        if (box.dataset.typed === id && box.value !== text) box.value = text;
      }
      this.#keepDrafts();
    } else if (this.#model.get("work")) {
      event.stopImmediatePropagation();
      this.#download();
    }
  }

  #rescue() {
    this.#tell({ download: true });
  }

  /** What has been typed is kept in the browser, over any older work that Python has sent meanwhile. */
  #keepDrafts() {
    if (!this.#model.get("work") || this.#model.get("values").edition !== this.#was.edition) return;
    const [typed, known] = [this.#work(), JSON.parse(this.#model.get("work"))];
    if (JSON.stringify([typed.name, typed.answers]) === JSON.stringify([known.name, known.answers])) return;
    const detail = { id: this.#model.get("place"), text: JSON.stringify(typed) };
    dispatchEvent(new CustomEvent("cl-work", { detail }));
  }

  #flush() {
    for (const id of this.#unsent) this.#python.send({ do: "set", id, value: this.#drafts.get(id).toWellFormed() });
    this.#unsent.clear();
  }

  #work() {
    return withDrafts(this.#model.get("work"), this.#drafts, this.#model.get("hand_in").questions);
  }

  #download() {
    downloadHandIn(this.#model.get("hand_in"), this.#work(), this.#model.get("paper_styles"));
  }

  /** Each piece waits for the one before to be answered. A file over the limit sends only its size. */
  async #upload(files, limit) {
    for (const [place, file] of files.entries()) {
      const size = file.size > limit ? 0 : file.size;
      for (let start = 0; start === 0 || start < size; start += PIECE) {
        this.#sending = tr("Sending file {number} of {total}: {share}%", {
          number: place + 1,
          total: files.length,
          share: Math.round((100 * start) / (size || 1)),
        });
        this.#paint();
        const piece = await file
          .slice(start, Math.min(size, start + PIECE))
          .arrayBuffer()
          .catch(() => new ArrayBuffer(0));
        const answered = new Promise((resolve) => (this.#answered = resolve));
        const message = {
          do: "piece",
          name: file.name.toWellFormed(),
          size: file.size,
          start,
          last: start + PIECE >= size,
        };
        this.#python.send(message, piece.byteLength ? [piece] : []);
        await answered;
      }
    }
    this.#sending = null;
    this.#paint();
  }

  /** All that a block may read and do. */
  #sheet() {
    const { given = {}, locked, edition } = this.#model.get("values");
    if (edition !== this.#was.edition) {
      this.#drafts.clear();
      this.#unsent.clear();
      [this.#was.edition, this.#opened] = [edition, null];
    }
    return {
      glossary: [],
      ...this.#model.get("references"),
      kinds: this.#kinds,
      progress: this.#model.get("progress"),
      locked,
      edition,
      opened: this.#opened,
      copied: this.#copied,
      open: (opened) => {
        this.#opened = opened;
        this.#paint();
      },
      chosen: this.#chosen,
      choose: (among, name) => {
        this.#chosen[among] = name;
        this.#paint();
      },
      copy: async (text, what) => {
        this.#copied = (await copy(text)) ? what : null;
        this.#paint();
        this.#copied = null;
      },
      send: (message) => this.#send(message),
      given: (id) => this.#drafts.get(id) ?? given[id],
      set: (id, value) => this.#send({ do: "set", id, value }),
      type: (id, text) => this.#type(id, text),
      flush: () => this.#flush(),
      upload: (files, limit) => this.#upload(files, limit),
      download: this.#model.get("work") && (() => this.#download()),
      answersAsText: () => answersAsText(this.#model.get("hand_in"), this.#work()),
    };
  }

  #paint() {
    const [root, sheet, page] = [this.#root, this.#sheet(), this.#model.get("page")];
    const trouble = !page.quiet && this.#python.trouble;
    const problem = trouble || this.#model.get("problem");
    const canRescue = trouble && this.#model.get("values").group;
    const rescue = canRescue && button({ class: "is-main", onclick: () => this.#rescue() }, tr("Download my work"));
    const parts = [
      page.steps && stepBar(sheet, page),
      page.aids && h("div.cl-buttons", aidsButton(sheet, page.easier)),
      page.heading && banner(this.#model.get("cover"), page.heading),
      h("div.cl-sheet-problem", { role: "alert" }, problem && h("p", icon("triangle-alert"), ` ${problem} `, rescue)),
      h("div.cl-sheet-news", { role: "status" }, this.#sending),
      h("div.cl-blocks", { key: page.step }, draw(sheet, page.blocks ?? [])),
    ];
    patch(root, h("div", parts).children);
    this.#beacon(page, () => sheet.send({ do: "help", up: false }));
    const arrived = root.querySelector("[data-arrives]");
    if (page.step !== this.#was.step) {
      if (userHasActed()) root.querySelector(".cl-step-title")?.focus({ preventScroll: true });
      if (page.steps) root.scrollIntoView({ block: "start" });
    } else if (arrived && arrived !== this.#was.arrived && root.isConnected) {
      arrived.scrollIntoView({ block: "center" });
    } else if (problem && problem !== this.#was.problem && !trouble) {
      root.querySelector(".cl-sheet-problem").scrollIntoView({ block: "nearest" });
    }
    Object.assign(this.#was, { step: page.step, arrived, problem });
  }
}

/** A sheet's default export. `kinds` adds kinds of block. */
export const sheetWith = (kinds) => ({
  render({ model, el, signal }) {
    new Sheet(model, rootIn(el, "cl-root cl-sheet"), signal, kinds);
  },
});

export default sheetWith({});
