import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { allSaved, takeIn, WorkStore } from "../../widgets/core/storage.js";

/** As a browser's: its keys are its own properties, and it takes only so many characters. */
function storage(room = Infinity) {
  const items = Object.create({
    getItem: (name) => (Object.hasOwn(items, name) ? items[name] : null),
    removeItem: (name) => delete items[name],
    setItem(name, value) {
      if (value.length > room) throw new Error("QuotaExceededError");
      items[name] = value;
    },
  });
  return items;
}

const copy = (id, at, replaces = []) => ({ id, at, summary: "", text: `${id} at ${at}`, replaces });
const store = new WorkStore("lesson");

beforeEach(() => Object.assign(globalThis, { localStorage: storage(), sessionStorage: storage() }));

test("a copy takes the place of the one that it was picked up from", () => {
  store.put(copy("a", 1));
  store.put(copy("b", 2, ["a@1"]));
  assert.deepEqual(Object.keys(store.list()), ["b"]);
  assert.equal(store.inThisTab(), "b");
});

test("but not of one that another tab has changed since", () => {
  store.put(copy("a", 3));
  store.put(copy("b", 4, ["a@1"]));
  assert.equal(store.get("a").text, "a at 3");
});

test("nor when there is no room for the new one", () => {
  globalThis.localStorage = storage(100);
  store.put(copy("a", 1));
  assert.equal(store.put({ ...copy("b", 2, ["a@1"]), text: "x".repeat(100) }), false);
  assert.deepEqual(Object.keys(store.list()), ["a"]);
});

test("the list names a damaged copy, and has no text and nothing of another key", () => {
  store.put(copy("a", 1));
  new WorkStore("desk").put(copy("c", 1));
  localStorage.setItem("colonialab/lesson/b", "[".repeat(100_000));
  assert.deepEqual(store.list(), { a: { ...copy("a", 1), text: "" }, b: null });
});

test("work that could not be stored can still be taken to another tab, until it is erased", () => {
  globalThis.localStorage = storage(0);
  store.put(copy("refused", 1));
  assert.deepEqual(JSON.parse(allSaved().localStorage["colonialab/lesson/refused"]), copy("refused", 1));
  store.remove("refused");
  assert.equal(allSaved().localStorage["colonialab/lesson/refused"], undefined);
});

test("work from another tab replaces only an earlier copy, and nothing of another site", () => {
  for (const id of ["a", "b"]) store.put(copy(id, 2));
  const brought = [copy("a", 1), copy("b", 3)].map((each) => [store.prefix + each.id, JSON.stringify(each)]);
  const saved = { localStorage: { ...Object.fromEntries(brought), theirs: "x" }, sessionStorage: { theirs: "x" } };
  assert.equal(takeIn(saved), true);
  assert.deepEqual([store.get("a").at, store.get("b").at], [2, 3]);
  assert.deepEqual([localStorage.getItem("theirs"), sessionStorage.getItem("theirs")], [null, null]);
  globalThis.localStorage = storage(0);
  assert.equal(takeIn(saved), false);
});
