// What every game's board shares: the link to Python, the story, panels, notices, charts and the focus.
// table.d.ts says what a board is, and what it is given.

import { loadArt } from "../art/pen.js";
import { charts } from "../charts/charts.js";
import { h, patch } from "../core/dom.js";
import { tr } from "../core/language.js";
import { listen, PHONE, rootIn, settleIn } from "../core/page.js";
import { button, icon } from "../core/parts.js";
import { askForDownload, PythonWatch } from "../core/python-watch.js";
import { download } from "../core/saving.js";
import { Announcer } from "./announcer.js";
import { flightOf } from "./cards.js";
import { carryOver } from "./carry.js";
import { companyBar, companyQuestion } from "./company.js";
import { answerKeys, KEYS_ALOUD } from "./keys.js";
import { counters } from "./layout.js";
import { menu } from "./menu.js";
import { oddsStrip } from "./odds.js";
import { curtain, ending, openPanel, screenHeading } from "./panels.js";
import { Scenery } from "./scene.js";
import { sound, soundOf } from "./sounds.js";
import { promptBar, Story } from "./story.js";
import { Teller } from "./teller.js";
import { lessonBar, light, wordsNow } from "./tutorial-bar.js";

/** A phone shows only part of a board. Elsewhere nothing is measured, which would slow each click. */
const showOnPhone = (element) => PHONE.matches && element?.scrollIntoView({ block: "nearest" });

const NOTICE_ICONS = { problem: "triangle-alert", hint: "lightbulb", news: "info" };

class Shell {
  #model;
  #board;
  #root;
  #teller;
  #story = new Story();
  #scenery = new Scenery();
  #standings = [];
  #selected = new Map();
  #menuOpen = false;
  #announcer = new Announcer();
  #screen;
  #notice = null;
  #opened = null;
  #opener = null;
  #endingHidden = false;
  #lookingAt = null;
  #picked = null;
  #chartSeat = null;
  #charts = { data: null, seat: null, nodes: null };
  #lastMove = null;
  #flight = null;
  #lastLine = null;
  #lastLesson = null;
  #thoughtAfter = null;
  #python;

  constructor(model, board, root, signal) {
    [this.#model, this.#board, this.#root] = [model, board, root];
    this.#teller = new Teller(() => this.#paint(), board.routine);
    this.#python = new PythonWatch(model, signal, () => this.#paint());
    const listeners = {
      "change:screen": () => this.#takeScreen(false),
      "change:notice": () => this.#takeNotice(),
      "change:lesson": () => this.#takeBar(),
      "change:company": () => this.#takeBar(),
      "msg:custom": ({ filename }, [save]) => (filename ? download(filename, save, "application/json") : this.#heard()),
    };
    listen(model, listeners, signal);
    signal.addEventListener("abort", () => this.#teller.stop());
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    document.addEventListener("click", (event) => this.#onClick(event), { signal, capture: true });
    answerKeys(root, (opened) => this.#open(opened), signal);
    settleIn(root, signal);
    carryOver(model, signal);
    this.#takeScreen(true);
    this.#takeNotice();
  }

  #takeScreen(told) {
    this.#python.heard();
    this.#screen = this.#model.get("screen");
    this.#notice = this.#lookingAt = this.#picked = null;
    // Another person's move must not close the card or rule that this one is reading.
    if (!this.#screen.unasked) this.#opened = null;
    this.#endingHidden = false;
    this.#selected = new Map();
    if (this.#screen.newGame) [this.#chartSeat, this.#standings, this.#scenery] = [null, [], new Scenery()];
    this.#flight?.();
    this.#flight = null;
    this.#announcer.start(this.#screen);
    this.#teller.start(this.#screen, told);
    // Closing the set-up form leaves the focus nowhere.
    if (this.#screen.newGame && !told && document.activeElement === document.body) this.#focusTop();
  }

  /** A bar that comes with a new screen is painted with it. */
  #takeBar() {
    this.#python.heard();
    if (this.#screen === this.#model.get("screen")) this.#paint();
  }

  #heard() {
    const troubled = this.#python.trouble;
    this.#python.heard();
    if (troubled) this.#paint();
  }

  #takeNotice() {
    const notice = this.#model.get("notice");
    if (notice.number !== this.#screen.number) return;
    this.#python.heard();
    this.#announcer.chose(null);
    this.#notice = notice;
    if (!notice.move) return this.#paint();
    this.#picked = this.#lookingAt = null;
    this.#teller.skip();
  }

  #say(text, tone = "news") {
    this.#notice = text && { text, tone };
    this.#paint();
  }

  #send(message, buffers) {
    this.#python.send({ ...message, number: this.#screen.number }, buffers);
  }

  #use({ name, limit }) {
    if (limit) this.#root.querySelector(".cl-upload").click();
    else if (name === "Download" && this.#python.trouble) askForDownload(this.#root);
    else this.#send({ do: "tool", name });
  }

  async #upload(input, limit) {
    const [file] = input.files;
    if (!file) return;
    // Jupyter drops a message that is too large without a word, so such a file sends only its size.
    const buffers = file.size > limit || !file.size ? [] : [await file.arrayBuffer()];
    this.#send({ do: "open", size: file.size }, buffers);
    input.value = "";
  }

  #showMenu(open) {
    if (!open && this.#root.querySelector(".cl-menu:focus-within")) this.#root.querySelector(".cl-menu-button").focus();
    this.#menuOpen = open;
    this.#paint();
  }

  /** A click anywhere else closes the menu, and one on the picture skips the telling. */
  #onClick({ target }) {
    const ours = this.#root.contains(target);
    if (this.#menuOpen && !(ours && target.closest(".cl-tools"))) this.#showMenu(false);
    else if (ours && this.#teller.telling && this.#teller.pace === "auto" && target.matches(".cl-scene, .cl-plate")) {
      this.#teller.skip();
    }
  }

  #select(piece, move, { count }) {
    if (!this.#selected.delete(piece)) this.#selected.set(piece, move);
    if (this.#selected.size > count) this.#selected.delete(this.#selected.keys().next().value);
    this.#paint();
  }

  #play(move, event) {
    // The second half of a double click must not land on whatever the first half brought up.
    const meant = `${this.#screen.ask?.kind} ${move}`;
    if (event.detail > 1 && meant !== this.#lastMove) return;
    if (this.#teller.telling) return this.#teller.skip();
    this.#lastMove = meant;
    this.#announcer.chose(this.#screen.ask?.moves[move]);
    this.#send({ do: "move", move });
    if (!this.#screen.ask?.moves[move]) return;
    sound("move");
    this.#flight = flightOf(event.currentTarget);
  }

  #open(opened) {
    if (opened && !this.#opened) this.#opener = document.activeElement;
    this.#opened = opened;
    this.#teller.hold(Boolean(opened));
    if (opened) this.#focusTop();
    else if (this.#opener?.isConnected) this.#focus(this.#opener);
  }

  #onKey(event) {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key !== "Escape") return;
    if (this.#menuOpen) this.#showMenu(false);
    else if (this.#opened) this.#open(null);
    else if (this.#notice) this.#say(null);
    else this.#teller.skip();
  }

  /** The scene on show, and each seat's. The list of players must not run ahead of the story. */
  #scenes(seat) {
    const { scenes, frames, seats } = this.#screen.pictures;
    if (this.#teller.telling) this.#standings[seat] = scenes[frames[this.#teller.frame]];
    else this.#standings = seats.map((number) => scenes[number]);
    return { scene: this.#standings[seat], scenes: this.#standings };
  }

  #table() {
    const teller = this.#teller;
    const ask = teller.telling ? null : this.#screen.ask;
    const { lines, view } = teller;
    const line = teller.telling ? lines.at(-1) : null;
    const seat = (line ? line.seat : (this.#lookingAt ?? view?.seat)) ?? view?.active ?? 0;
    const wanted = ask && this.#board.several?.(ask);
    const several = wanted?.count > 1 ? wanted : null;
    const andPaint = (change) => (value) => {
      change(value);
      this.#paint();
    };
    return {
      catalog: this.#model.get("catalog"),
      view,
      lines,
      line,
      seat,
      ...this.#scenes(seat),
      several,
      selected: this.#selected,
      select: (piece, move) => this.#select(piece, move, several),
      ask,
      botsWaiting: this.#screen.botsWaiting,
      thinking: this.#screen.thinking,
      paused: this.#screen.paused,
      replay: this.#model.get("replay"),
      hint: this.#notice?.move ?? null,
      picked: this.#picked,
      may: (move) => Boolean(ask) && Object.hasOwn(ask.moves, move),
      play: (move, event) => this.#play(move, event),
      send: (message) => this.#send(message),
      open: (opened) => this.#open(opened),
      say: (text) => this.#say(text),
      next: () => teller.next(),
      skip: () => teller.skip(),
      lookAt: andPaint((other) => (this.#lookingAt = other)),
      pick: andPaint((picked) => (this.#picked = picked)),
      showEnding: andPaint(() => (this.#endingHidden = false)),
      hideEnding: andPaint(() => (this.#endingHidden = true)),
    };
  }

  #cover(table) {
    if (this.#opened) return openPanel(table, this.#board, this.#opened);
    if (table.line) return null;
    if (this.#screen.curtain !== null) return curtain(table, this.#screen.curtain);
    return this.#screen.ending && !this.#endingHidden ? ending(table, this.#screen.ending) : null;
  }

  #layout(table, covered) {
    const board = this.#board;
    const story = this.#story.draw(table, board, this.#teller, () => this.#paint());
    if (!table.view) return h("div.cl-layout.is-record", { inert: covered }, story);
    return h(
      "div.cl-layout",
      { inert: covered },
      h("header.cl-header.cl-row", counters(table), board.header(table)),
      promptBar(table, table.ask && board.buttons?.(table), table.ask && board.prompt?.(table)),
      this.#scenery.draw(table, board.oneScene ? "" : String(table.seat), board.spots?.(table)),
      h("div.cl-main.cl-stack", board.main(table)),
      h("div.cl-foot", board.foot(table)),
      h("div.cl-side.cl-stack", board.side?.(table), oddsStrip(table), story),
    );
  }

  #menu(table) {
    const tools = this.#model.get("tools");
    const limit = tools.find((tool) => tool.limit)?.limit;
    const [show, use] = [(open) => this.#showMenu(open), (tool) => this.#use(tool)];
    const onchange = ({ target }) => this.#upload(target, limit);
    return [
      menu(table, { open: this.#menuOpen, show, tools, use, teller: this.#teller }),
      limit && h("input.cl-upload", { type: "file", hidden: true, onchange }),
    ];
  }

  #noticeBar(table) {
    const trouble = this.#python.trouble;
    const notice = trouble ? { text: trouble, tone: "problem" } : this.#notice;
    const rescue = { class: "is-main", onclick: () => askForDownload(this.#root) };
    const close = { "aria-label": tr("Close this message"), onclick: () => this.#say(null) };
    return h(
      "div.cl-notices",
      { role: "alert" },
      companyQuestion(table, this.#model.get("company")),
      notice &&
        h(
          "div.cl-notice.cl-row.cl-slip",
          { key: notice.count, class: `is-${notice.tone}` },
          icon(NOTICE_ICONS[notice.tone]),
          h("span", notice.text),
          trouble
            ? !this.#model.get("unsaved") && button(rescue, tr("Download my work"))
            : h("button", close, icon("x")),
        ),
    );
  }

  /** Charts wait for the story, so as not to give it away, and are described again only when they change. */
  #chartArea(table) {
    const { players } = table.catalog;
    const data = table.line && this.#charts.data ? this.#charts.data : this.#model.get("charts");
    const seat = data.length > 1 ? (this.#chartSeat ?? table.view?.seat ?? 0) : 0;
    if (data !== this.#charts.data || seat !== this.#charts.seat)
      this.#charts = { data, seat, nodes: charts(data[seat]) };
    const tab = ({ name }, place) => {
      const onclick = () => {
        this.#chartSeat = place;
        this.#paint();
      };
      return button({ "aria-pressed": String(place === seat), class: place === seat && "is-main", onclick }, name);
    };
    return [
      data.length > 1 &&
        data[seat].length > 0 &&
        h("div.cl-chart-tabs.cl-centered.cl-row.cl-wrap", tr("Charts for"), players.map(tab)),
      this.#charts.nodes,
    ];
  }

  #paint() {
    const root = this.#root;
    const table = this.#table();
    const cover = this.#cover(table);
    const hidden = cover?.key === "curtain";
    const hadFocus = root.contains(document.activeElement);
    const frame = h(
      "div.cl-frame",
      {
        class: this.#board.name,
        role: "group",
        "aria-label": tr("{title} board", { title: table.catalog.title }),
        "data-number": this.#screen.number,
      },
      KEYS_ALOUD,
      !hidden && this.#layout(table, Boolean(cover)),
      this.#menu(table),
      cover,
      this.#noticeBar(table),
      this.#announcer.region(table, screenHeading(table, this.#screen)),
    );
    const lesson = this.#model.get("lesson");
    const bar = lesson.at && lessonBar(table, lesson);
    const company = this.#model.get("company");
    patch(root, h("div", bar, company.seats && companyBar(table, company), frame, this.#chartArea(table)).children);
    if (bar) light(root, table.line ? [] : lesson.lights);
    const active = document.activeElement;
    if (hadFocus && (!root.contains(active) || active.closest("[inert]"))) this.#focusTop();
    if (bar) this.#followLesson(table, lesson);
    this.#followStory(table.ask ?? table.lines.at(-1));
    this.#letBotsThink(table);
  }

  /** A bot that is slow to think shows its moves so far. Once they are told, it goes on. */
  #letBotsThink({ thinking, line }) {
    if (!thinking || line || this.#thoughtAfter === this.#screen.number) return;
    this.#thoughtAfter = this.#screen.number;
    this.#send({ do: "think" });
  }

  /** The focus goes to the words, not to a move: one Enter too many must not play anything. */
  #focusTop() {
    const first = this.#screen.newGame || this.#screen.paused ? ".cl-lesson-text" : ".cl-prompt-text";
    const top = [".cl-panel-title", first, ".cl-prompt-text"]
      .map((each) => this.#root.querySelector(each))
      .find(Boolean);
    this.#focus(top ?? this.#root);
  }

  /** The page stays still under a mouse. It follows the keys, and shows the whole of a panel on a phone. */
  #focus(element) {
    element.focus({ preventScroll: !this.#root.hasAttribute("data-keys") });
    showOnPhone(element.closest(".cl-panel, .cl-prompt"));
  }

  /** On a phone the tutorial's bar is out of sight from the hand, so its new words are brought back. */
  #followLesson(table, lesson) {
    const { text } = wordsNow(table, lesson);
    if (this.#lastLesson && text !== this.#lastLesson) showOnPhone(this.#root.querySelector(".cl-lesson"));
    this.#lastLesson = text;
  }

  /** `last` is the newest line, or the question, whose odds take room from the story. */
  #followStory(last) {
    if (last === this.#lastLine) return;
    this.#lastLine = last;
    if (this.#teller.telling) sound(soundOf(last));
    else if (this.#screen.ending) sound("end");
    requestAnimationFrame(() => {
      const list = this.#root.querySelector(".cl-lines");
      if (list) list.scrollTop = list.scrollHeight;
    });
  }
}

/** The default export of a game's board. */
export const mount = (board) => ({
  async render({ model, el, signal }) {
    await loadArt(model);
    if (signal.aborted) return;
    new Shell(model, board, rootIn(el, "cl-root"), signal);
  },
});
