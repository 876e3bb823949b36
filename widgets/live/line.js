// @ts-check
// A page's line to the class server. It carries texts each way, and keeps tickets. See colonialab/ui/live/line.py.

import { listen, rootIn, tellPython } from "../core/page.js";
import { TextStore } from "../core/storage.js";

const BEAT = 6000; // milliseconds: a line that is silent for a whole beat after a ping is dead
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const KERNELS_TIME = 5000;
const KEY = "#key=";

/**
 * A path alone is on the page's own host.
 * @param {string} server
 */
function socketAddress(server) {
  const url = new URL(server.replace(/\/?$/, "/socket"), location.href);
  return url.href.replace(/^http/, "ws");
}

/** A teacher's private link. Its key leaves the address bar, which may be on a projector. */
function takeKey() {
  if (!location.hash.startsWith(KEY)) return null;
  const key = location.hash.slice(KEY.length);
  history.replaceState(history.state, "", location.pathname + location.search);
  return key;
}

class Line {
  #model;
  #view = Math.random().toString(36).slice(2);
  #tickets = new TextStore("live");
  /** @type {WebSocket | null} */
  #socket = null;
  #number = 0;
  #wait = FIRST_WAIT;
  #retry = 0;
  #silent = false;

  /**
   * @param {Model} model
   * @param {AbortSignal} signal
   */
  constructor(model, signal) {
    this.#model = model;
    listen(model, { "change:call": () => this.#call(), "msg:custom": this.#take.bind(this) }, signal);
    const beat = setInterval(() => this.#beat(), BEAT);
    const takesKeys = model.get("takes_keys");
    const greet = () => this.#tell({ do: "ready", tickets: this.#allTickets(), key: takesKeys ? takeKey() : null });
    /** @param {StorageEvent} event */
    const share = ({ key }) =>
      key?.startsWith(this.#tickets.prefix) && this.#tell({ do: "tickets", tickets: this.#allTickets() });
    addEventListener("storage", share, { signal });
    addEventListener("hashchange", () => takesKeys && location.hash.startsWith(KEY) && greet(), { signal });
    addEventListener("online", () => this.#socket ?? this.#call(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(beat);
      this.#hangUp();
      this.#tell({ do: "gone" });
    });
    greet();
  }

  #allTickets() {
    return this.#tickets.read(this.#tickets.names());
  }

  /** @param {object} message */
  #tell(message) {
    tellPython(this.#model, { ...message, view: this.#view, number: this.#number });
  }

  /** @param {Protocol.ToBrowser["Line"]} message */
  #take(message) {
    if ("ticket" in message) {
      if (message.text) this.#tickets.write(message.ticket, message.text);
      else this.#tickets.remove(message.ticket);
    } else if (message.number === this.#number && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(message.say);
    }
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** Of all the views of this widget, only the one that Python names has a socket. */
  #call() {
    const { view, number } = this.#model.get("call");
    this.#hangUp();
    if (view !== this.#view) return;
    [this.#number, this.#silent] = [number, false];
    try {
      this.#socket = new WebSocket(socketAddress(this.#model.get("server")));
    } catch {
      return this.#lost(); // such as a plain socket from a secure page
    }
    this.#socket.onopen = () => {
      this.#tell({ do: "open" });
      setTimeout(() => this.#mendThePage(), KERNELS_TIME);
    };
    this.#socket.onclose = () => this.#lost();
    this.#socket.onmessage = ({ data }) => {
      this.#silent = false;
      if (data === '{"is":"pong"}') this.#wait = FIRST_WAIT;
      else this.#tell({ do: "heard", text: data });
    };
  }

  /** The waits differ, so that a class does not come back all in one instant. */
  #lost() {
    this.#hangUp();
    this.#tell({ do: "closed" });
    this.#retry = setTimeout(() => this.#call(), this.#wait * (0.5 + Math.random() / 2));
    this.#wait = Math.min(LONGEST_WAIT, 2 * this.#wait);
  }

  #beat() {
    if (!this.#socket) return;
    if (this.#silent) return this.#lost();
    this.#silent = true;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send("ping");
  }

  /** The app is back, but this page's Python ended with it. A reload picks the work up again. */
  #mendThePage() {
    const { kernel } = this.#model.widget_manager;
    const back = this.#socket?.readyState === WebSocket.OPEN && this.#model.get("server").startsWith("/");
    if (back && kernel && kernel.connectionStatus !== "connected" && document.body.matches(".cl-hosted")) {
      location.reload();
    }
  }
}

export default {
  /** @param {View} view */
  render({ model, el, signal }) {
    rootIn(el);
    new Line(model, signal);
  },
};
