// @ts-check
// A lesson's steps along the top of its sheet. Those of the part that is open are named.

import { h } from "../../core/dom.js";
import { tr } from "../../core/language.js";
import { button, icon } from "../../core/parts.js";
import { aidsButton } from "../../reading/aids.js";

const PARTS = [tr("Part 1: play"), tr("Part 2: investigate"), tr("Optional")];

/**
 * @param {Json} sheet
 * @param {Protocol.Page} page
 */
export function stepBar(sheet, { steps = [], step: now, title, inClass, help: up, easier }) {
  const tab = (/** @type {(typeof steps)[0]} */ step) => {
    const number = steps.indexOf(step) + 1;
    const props = {
      title: tr("{title}, {minutes} minutes", { title: step.title, minutes: step.minutes }),
      says: step.done
        ? tr("Step {number}: {title}, {minutes} minutes, done.", { number, title: step.title, minutes: step.minutes })
        : tr("Step {number}: {title}, {minutes} minutes.", { number, title: step.title, minutes: step.minutes }),
      "aria-current": step.id === now && "step",
      "data-step": step.id,
      disabled: step.closed && step.id !== now,
      class: step.done && "is-done",
      onclick: () => sheet.send({ do: "go", step: step.id }),
    };
    const name = h("span.cl-step-name", { "aria-hidden": "true" }, step.title);
    return h("button.cl-step", props, step.done ? icon("check") : number, name);
  };
  const inParts = steps.some((step) => step.part > 1);
  const parts = PARTS.map((name, place) => {
    const own = steps.filter((step) => step.part === place + 1);
    const props = { key: name, class: own.some((step) => step.id === now) && "is-open" };
    return own.length > 0 && h("div.cl-part", props, inParts && h("span", name), h("div.cl-wrap", own.map(tab)));
  });
  const mine = button({ says: tr("Download"), onclick: sheet.download }, icon("download"), tr("My work"));
  const raise = { "aria-pressed": String(Boolean(up)), onclick: () => sheet.send({ do: "help", up: !up }) };
  const help = inClass && button(raise, icon("hand"), tr("I need help"));
  return h(
    "header.cl-steps",
    h(
      "nav.cl-wrap",
      { "aria-label": tr("Steps of the {title} lesson", { title }) },
      parts,
      help,
      aidsButton(sheet, easier),
      mine,
    ),
  );
}
