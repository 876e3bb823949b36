// A board's keys. Tab reaches a move only after all that can merely be read, so the arrow keys go straight to it.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";

const CHOICES = [
  "[data-move].is-legal",
  "[data-reveals]",
  "[data-die]",
  ".cl-prompt-buttons button",
  ".cl-stall .cl-button",
  ".cl-lesson-buttons button",
  ".cl-panel .cl-button",
].join();
const KEYS = [
  [
    tr("Right and left arrows"),
    tr("Go to the next move that you can make, or the one before. In the story, to its buttons."),
  ],
  [tr("Enter or Space"), tr("Play that move, or press that button.")],
  ["I", tr("Read about the card that you are on.")],
  [tr("Escape"), tr("Close a panel, the menu or a message, or skip the telling.")],
  [tr("Home"), tr("Go to the menu.")],
  [tr("Tab and Shift+Tab"), tr("Go through everything, and off the board.")],
  ["?", tr("Open this list.")],
];

const key = (name) => h("kbd", name);

/** Shown once a key has been used on the board. */
export const keyHint = (table) =>
  h(
    "button.cl-key-hint",
    { onclick: () => table.open({ keys: true }) },
    [key("\u2190"), key("\u2192"), ` ${tr("moves")} `],
    [key("I"), ` ${tr("about a card")} `],
    [key("?"), ` ${tr("all keys")}`],
  );

export const KEYS_ALOUD = h(
  "p.cl-unseen",
  tr("The right and left arrow keys go through the moves that you can make. The question mark lists all the keys."),
);

export function keysInFull() {
  const row = ([name, words]) => h("tr", h("th", { scope: "row" }, name), h("td", words));
  return h("table.cl-grid.cl-key-list", KEYS.map(row));
}

/** Focus the next of the `stops` in the page's order, or the one before, and go around at the end. */
function step(from, stops, forward) {
  const side = forward ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const inOrder = [...stops].filter((stop) => !stop.closest("[inert]"));
  if (!forward) inOrder.reverse();
  (inOrder.find((stop) => from.compareDocumentPosition(stop) & side) ?? inOrder[0])?.focus();
}

function act(root, { key: pressed, target }, open) {
  switch (pressed) {
    case "ArrowLeft":
    case "ArrowRight": {
      const story = target.closest(".cl-lines, .cl-tools:has(.cl-menu)");
      // From the story itself, the newest line is the one wanted.
      const forward = pressed === "ArrowRight" && target !== story;
      return step(target, story?.querySelectorAll("button") ?? root.querySelectorAll(CHOICES), forward);
    }
    case "Home":
      return root.querySelector(".cl-menu-button").focus();
    case "?":
      return open({ keys: true });
    default:
      return target.closest(":has(> .cl-card-about)")?.querySelector(":scope > .cl-card-about").click();
  }
}

/** The hint takes its room from the story, whose newest line must stay in sight. */
function showHint(root) {
  if (root.hasAttribute("data-keys")) return;
  root.setAttribute("data-keys", "");
  root.querySelector(".cl-lines")?.scrollBy(0, root.querySelector(".cl-key-hint").offsetHeight);
}

/** `data-keys` marks a keyboard user. */
export function answerKeys(root, open, signal) {
  const onKey = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select, input")) return;
    showHint(root);
    if (!["ArrowLeft", "ArrowRight", "Home", "?", "i", "I"].includes(event.key)) return;
    event.preventDefault();
    act(root, event, open);
  };
  root.addEventListener("keydown", onKey, { signal });
  // The Tab that arrives on the board is pressed elsewhere, and let go here.
  root.addEventListener("keyup", ({ key: pressed }) => pressed === "Tab" && showHint(root), { signal });
  // Not before the click, which the story's change of size could make miss.
  root.addEventListener("click", ({ detail }) => detail && root.removeAttribute("data-keys"), {
    signal,
    capture: true,
  });
}
