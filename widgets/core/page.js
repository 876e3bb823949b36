// How a table gets along with the notebook around it.

import { keepFocus } from "./focus.js";

export const PHONE = matchMedia("(max-width: 500px), (max-height: 450px)");
const RETRY = 30; // milliseconds between looks for the table in the page
const RETRIES = 2000;
const BOXES = ".cl-table, .cl-page";

/** Keep keys pressed on the table from reaching JupyterLab, where "d d" would delete the cell. */
export function guardKeys(element, signal) {
  // Without a tab index, a click on plain text would focus the notebook's cell, and wake every shortcut.
  element.tabIndex = -1;
  for (const type of ["keydown", "keyup"]) {
    element.addEventListener(type, (event) => event.stopPropagation(), { signal });
  }
}

/** The board or, on a phone, the words that say what to do on it. */
function mustBeSeen(box) {
  return (PHONE.matches && box.querySelector(".cl-lesson, .cl-prompt")) || box.querySelector(".cl-frame");
}

/** Run All Cells leaves the notebook at its end, where a newcomer would have to hunt for the board. */
function bringIntoView(box) {
  if ("scrollHeld" in document.documentElement.dataset) return; // by Back: see address.js
  const page = box.closest(".cl-page");
  if (page?.matches(".cl-in-cell")) {
    return box === box.closest(".jp-Notebook")?.querySelector(BOXES) && box.scrollIntoView({ block: "end" });
  }
  // A board inside a page has just been asked for.
  if (page && box.matches(".cl-table")) return mustBeSeen(box)?.scrollIntoView({ block: "nearest" });
  if (box === box.closest(".jp-Notebook")?.querySelector(BOXES)) {
    (box.matches(".cl-lab, .cl-page") ? box : box.querySelector(".cl-frame")).scrollIntoView({
      block: page ? "start" : "nearest",
    });
  }
}

/** ipywidgets does not tie a slider's label to its handle. */
function nameSliders(box) {
  for (const handle of box.querySelectorAll(".widget-slider [role=slider]"))
    handle.ariaLabel = handle.closest(".widget-slider").querySelector("label").textContent;
}

/** The ipywidgets box around a widget, which is drawn before it is put in the page. Null if it never is. */
export async function enclosingBox(element, signal) {
  for (let tries = 0; tries < RETRIES && !signal.aborted; tries++) {
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    const box = element.isConnected && element.closest(BOXES);
    if (box) return box;
  }
  return null;
}

export async function settleIn(root, signal) {
  guardKeys(root, signal);
  const box = await enclosingBox(root, signal);
  if (box) {
    guardKeys(box, signal);
    keepFocus(box);
    nameSliders(box);
    bringIntoView(box);
  }
  return box;
}

/** For a widget that says nothing when Python has gone, since the board or the page beside it does. */
export function tellPython(model, message) {
  try {
    model.send(message);
  } catch {}
}

/** Put an element in a widget's view. One with no class is hidden: a page waits for every widget to draw something. */
export const rootIn = (el, className = "") =>
  el.appendChild(Object.assign(document.createElement("div"), { className, hidden: !className }));

/** Listen to a widget's model for as long as its view lasts. */
export function listen(model, listeners, signal) {
  for (const [event, listener] of Object.entries(listeners)) {
    model.on(event, listener);
    signal.addEventListener("abort", () => model.off(event, listener));
  }
}
