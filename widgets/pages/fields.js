// Things to fill in, and files to send. `sheet` is described in blocks.js.

import { h } from "../core/dom.js";
import { tr } from "../core/language.js";
import { button, sends } from "../core/parts.js";

function control(sheet, { id, type, size, rows, most, options, follows, button: beside }) {
  const value = sheet.given(id);
  const oninput = (event) => sheet.type(id, event.target.value);
  const typed = { maxlength: most, "data-typed": id, oninput, onblur: sheet.flush };
  if (type === "box") return h("textarea", { rows, ...typed }, value);
  if (type === "check")
    return h("input", {
      type: "checkbox",
      checked: Boolean(value),
      onchange: (event) => sheet.set(id, event.target.checked),
    });
  if (type === "menu") {
    // An option that has once been picked by hand ignores `selected`, so a menu that follows Python makes it anew.
    const key = (each) => (follows ? `${each} ${each === value}` : each);
    const option = ([each, words]) => h("option", { key: key(each), value: each, selected: each === value }, words);
    return h("select", { onchange: (event) => sheet.set(id, event.target.value) }, options.map(option));
  }
  const onkeydown = (event) => {
    if (event.key === "Enter" && beside) sheet.send(beside.message);
  };
  return h("input", { size, value, autocomplete: "off", spellcheck: "false", onkeydown, ...typed });
}

export function field(sheet, block) {
  const { id, type, label, help, button: beside } = block;
  const parts = [h("span", label), control(sheet, block)];
  return h(
    "div.cl-field.cl-wrap",
    { key: `${id} ${sheet.edition}`, class: `is-${type}` },
    h("label", type === "check" ? parts.reverse() : parts),
    beside && button(sends(sheet, beside.message, true), beside.text),
    help && h("p.cl-hint", help),
  );
}

export function upload(sheet, { label, limit, many, folder }) {
  const onchange = ({ target }) => {
    const files = [...target.files].map((file) => (folder ? new File([file], folder + file.name) : file));
    target.value = ""; // so that the same file can be chosen again, even if this one never arrives
    sheet.upload(files, limit);
  };
  return h(
    "div.cl-field.cl-wrap",
    { key: `upload ${folder}` },
    h("label", h("span", label), h("input", { type: "file", multiple: many, onchange })),
  );
}

/** A code or a link, to read out or to copy. */
export const code = (sheet, { label, code, text, small }) =>
  h(
    "div.cl-code.cl-slip.cl-row.cl-wrap",
    { class: small && "is-small" },
    h("span", `${label}: `, h("code", { translate: "no" }, code)),
    button({ onclick: () => sheet.copy(code, label) }, sheet.copied === label ? tr("Copied") : tr("Copy")),
    text && h("p.cl-hint", text),
  );
