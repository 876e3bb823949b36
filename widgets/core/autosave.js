// @ts-check
// Keeps work in the browser's storage, and shows what Python offers back. See colonialab/ui/core/autosave.py.

import { h, patch } from "./dom.js";
import { tag, tr } from "./language.js";
import { enclosingBox, guardKeys, listen, rootIn, tellPython } from "./page.js";
import { button, icon } from "./parts.js";
import { download } from "./saving.js";
import { linkedClass, WorkStore } from "./storage.js";

const FULL = tr(
  "This browser cannot save your work, as its storage is full or switched off. Download it before you leave.",
);
const NO_DISK = tr("Your work cannot be saved on this computer's disk. Download it before you leave.");
/** @type {Record<string, string[]>} */
const QUESTIONS = {
  yours: [tr("There is saved work on this computer. Is it yours?"), tr("No, start fresh")],
  changed: [
    tr("There is another copy of your work, from another tab or from before. Both are kept."),
    tr("Go on with this one"),
  ],
};
const ROW = "div.cl-offer.cl-row.cl-wrap";
const IN_SIGHT = 3;
const PAUSE = 300; // milliseconds after another tab's last change before this one looks

/** @param {number} at */
const when = (at) =>
  new Date(at).toLocaleString(tag(), {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

class Autosave {
  #model;
  #root;
  #store;
  #full = false;
  /** @type {string[]} */
  #erasing = [];
  #erased = new Set();
  /** @type {string | null} */
  #question = null;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(model, root, signal) {
    this.#model = model;
    this.#root = root;
    this.#store = new WorkStore(model.get("key"));
    const paint = () => this.#paint();
    const listeners = {
      "change:latest": () => {
        const moved = model.get("latest").id !== this.#store.inThisTab();
        this.#keep(model.get("latest"));
        if (moved) this.#send({ do: "look" }); // the work that was in hand may now be on offer
      },
      "change:offers": paint,
      "change:problem": paint,
      "change:disk_failed": paint,
      "msg:custom": (/** @type {{ erase: string }} */ { erase }) => this.#store.remove(erase),
    };
    listen(model, listeners, signal);
    guardKeys(root, signal);
    // Typing is kept at once, without waiting for Python, which may be gone.
    addEventListener("cl-work", (event) => this.#keepTyped(/** @type {CustomEvent} */ (event).detail), { signal });
    enclosingBox(root, signal).then((box) => box?.addEventListener("cl-download", () => this.#rescue(), { signal }));
    let looking = 0;
    const look = () => {
      clearTimeout(looking);
      looking = setTimeout(() => signal.aborted || this.#send({ do: "look" }), PAUSE);
    };
    addEventListener("storage", ({ key }) => key?.startsWith(this.#store.prefix) && look(), { signal });
    addEventListener("focus", look, { signal });
    const [id, latest] = [this.#store.inThisTab(), model.get("latest")];
    const kept = id && this.#store.get(id);
    // A view drawn again holds an older copy than what was typed after the kernel had gone.
    if ((this.#store.get(latest.id)?.at ?? 0) <= latest.at) this.#keep(latest);
    this.#send({ do: "hello", id, kept, link: linkedClass() });
    paint();
  }

  /** @param {object} message */
  #send(message) {
    tellPython(this.#model, { ...message, stored: this.#store.list() });
  }

  /** A table's game, as a file, for when Python cannot make one. See colonialab/classroom/packing.py. */
  async #rescue() {
    const { filename, game } = JSON.parse(this.#model.get("latest").text || "{}");
    if (!filename) return;
    const packed = new Blob([Uint8Array.from(atob(game), (each) => each.charCodeAt(0))]);
    const save = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text();
    download(filename, save, "application/json");
  }

  /** @param {Protocol.SavedCopy} kept */
  #keep(kept) {
    const full = Boolean(kept.at) && !this.#store.put(kept);
    if (full === this.#full) return;
    this.#full = full;
    this.#paint();
  }

  /** @param {{ id: string, text: string }} typed */
  #keepTyped({ id, text }) {
    const latest = this.#model.get("latest");
    if (id !== latest.id) return;
    // Later than any copy before it, whatever the two clocks say.
    const at = Math.max(Date.now(), 1 + (this.#store.get(id)?.at ?? 0), 1 + latest.at);
    this.#keep({ ...latest, text, at, summary: latest.summary || tr("Unnamed work") });
  }

  /**
   * An Erase button, or the question that it leads to.
   * @param {string[]} ids
   * @param {string} words
   */
  #eraser(ids, words) {
    const choose = (/** @type {string[]} */ erasing) => () => {
      this.#erasing = erasing;
      this.#paint();
    };
    const erase = () => {
      for (const id of ids) {
        this.#store.remove(id);
        this.#erased.add(id);
      }
      this.#send({ do: "erase", ids });
      this.#paint();
    };
    if (`${this.#erasing}` !== `${ids}`) return button({ onclick: choose(ids) }, words);
    const count = ids.length;
    // With its own key, "Yes" does not inherit the focus from "Erase", so one Enter too many erases nothing.
    return [
      h("b", tr("Erase {count:?it|them} for good?", { count })),
      button({ onclick: choose([]) }, tr("No")),
      button({ key: "sure", onclick: erase }, tr("Yes, erase {count:?it|them}", { count })),
    ];
  }

  /** @param {Protocol.Offer} piece */
  #offer(piece) {
    const { id, damaged } = piece;
    const pickUp = () => this.#send({ do: "pick-up", id, kept: this.#store.get(id) });
    const words = piece.damaged
      ? [
          icon("triangle-alert"),
          ` ${tr("Some saved work is damaged, and cannot be opened. Open a downloaded copy instead.")}`,
        ]
      : [h("b", piece.summary), `, ${tr("saved {when}", { when: when(piece.at) })}`];
    return h(
      ROW,
      { key: id },
      h("span", words),
      !damaged && `${this.#erasing}` !== id && button({ class: "is-main", onclick: pickUp }, tr("Pick it up")),
      this.#eraser([id], tr("Erase")),
    );
  }

  /**
   * @param {Protocol.Offer[]} pieces
   * @param {string} label
   */
  #folded(pieces, label) {
    const plenty = this.#model.get("plenty");
    const oldest = plenty ? pieces.slice(plenty).map(({ id }) => id) : [];
    return h(
      "details",
      h("summary", label, oldest.length > 0 && `. ${tr("So much may fill this browser's storage.")}`),
      oldest.length > 1 && h(ROW, this.#eraser(oldest, tr("Erase the oldest {count}", { count: oldest.length }))),
      pieces.map((each) => this.#offer(each)),
    );
  }

  /**
   * @param {Protocol.Offer[]} pieces
   * @param {string[]} words
   */
  #asking(pieces, [question, refusal]) {
    const inSight = pieces.filter(({ damaged }, place) => damaged || place < IN_SIGHT);
    const older = pieces.filter((each) => !inSight.includes(each));
    return h(
      "section.cl-offers.cl-small",
      { "aria-label": tr("Saved work") },
      h(
        ROW,
        h("span", icon("save"), ` ${question}`),
        button({ onclick: () => this.#send({ do: "decline" }) }, refusal),
      ),
      inSight.map((each) => this.#offer(each)),
      older.length > 0 && this.#folded(older, tr("{count} more", { count: older.length })),
    );
  }

  #paint() {
    const [model, root] = [this.#model, this.#root];
    const { pieces: all = [], question: asked } = model.get("offers");
    const pieces = all.filter((/** @type {Protocol.Offer} */ { id }) => !this.#erased.has(id));
    const question = pieces.length > 0 ? asked : null;
    const problem = model.get("problem") || (this.#full && FULL) || (model.get("disk_failed") && NO_DISK);
    const offers = question
      ? this.#asking(pieces, QUESTIONS[question])
      : pieces.length > 0 &&
        h("div.cl-small", this.#folded(pieces, tr("Other saved work ({count})", { count: pieces.length })));
    const alert = problem && h("p.cl-offers.cl-small", icon("triangle-alert"), ` ${problem}`);
    patch(root, h("div", offers, h("div", { role: "alert" }, alert)).children);
    // With nothing to ask, the list waits below the work.
    root.parentElement?.style.setProperty("order", question || problem ? "" : "1");
    if (question === "changed" && this.#question !== question) root.scrollIntoView({ block: "nearest" });
    this.#question = question;
  }
}

export default {
  /** @param {View} view */
  render({ model, el, signal }) {
    new Autosave(model, rootIn(el, "cl-root cl-autosave"), signal);
  },
};
