import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "../../widgets/core/dom.js";

test("props may be left out, whatever the first child is", () => {
  for (const first of ["words", 0, null, false, h("b", "bold"), ["a", h("i")]]) {
    assert.deepEqual(h("p.note", first, "last"), h("p.note", {}, first, "last"));
  }
  assert.deepEqual(h("p", h("b", "bold"), 0).children, [h("b", "bold"), { text: "0" }]);
});

test("props are no child, and no button submits a form", () => {
  assert.deepEqual(h("button.go", { key: "k", class: [false, "is-main"], title: "Go" }), {
    tag: "button",
    key: "k",
    attributes: { title: "Go", type: "button", class: "go is-main" },
    children: [],
  });
});
