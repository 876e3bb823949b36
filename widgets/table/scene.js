// @ts-check
// Draws a scene that Python has laid out. The ground is a layer of its own, so a move repaints only what stands on it.

import { href } from "../art/pen.js";
import { h } from "../core/dom.js";

const REMEMBERED = 4000;
/** @type {Map<string, object>} The same text gives the same node, which `patch` then passes over. */
const nodes = new Map();

/**
 * @param {string} text
 * @param {() => object} describe
 */
function once(text, describe) {
  if (nodes.size > REMEMBERED) nodes.clear();
  if (!nodes.has(text)) nodes.set(text, describe());
  return nodes.get(text);
}

/** @param {string} packed */
const items = (packed) => (packed ? packed.split(";") : []);

/**
 * @param {string} text its key, and then its fields
 * @param {"is-new" | "is-leaving" | ""} state
 */
const thing = (text, state = "") =>
  once(text + state, () => {
    const [key, art, x, y, scale, color, motion, faded] = text.split(" ");
    const style = `transform: translate(${x}px, ${y}px) scale(${scale}, ${Math.abs(Number(scale))})`;
    const props = { key, style, color: color || null, "data-thing": key, class: [state, faded && "is-faded"] };
    return h("g.cl-thing", props, h("use", { key: art, href: href(art), class: `is-${motion}` }));
  });

/** @param {string} text */
const keyOf = (text) => text.slice(0, text.indexOf(" "));

/** @type {(scene: Protocol.Scene, kind: string, children: unknown) => object} */
const layer = ({ width, height }, kind, children) =>
  h(`svg.${kind}.cl-drawn`, { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, children);

/** @param {Protocol.Scene} scene */
const ground = (scene) =>
  once(`${scene.width} ${scene.height} ${scene.ground}`, () =>
    layer(
      scene,
      "cl-ground",
      items(scene.ground).map((text, place) => thing(`ground${place} ${text}`)),
    ),
  );

/** @type {(scene: Protocol.Scene, x: number, y: number) => string} */
const at = ({ width, height }, x, y) => `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`;

/**
 * A place on the scene for a board's own pieces, or null if the scene has none of that name.
 * @type {(table: Table, name: string, ...children: unknown[]) => object | null}
 */
export function spot({ scene }, name, ...children) {
  const found = scene && items(scene.spots).find((text) => keyOf(text) === name);
  if (!scene || !found) return null;
  const [x, y, width, height] = found.split(" ").slice(1).map(Number);
  const size = `width: ${(100 * width) / scene.width}%; height: ${(100 * height) / scene.height}%`;
  const props = { key: name, "data-spot": name, style: `${at(scene, x, y)}; ${size}` };
  return h("div.cl-spot.cl-centered.cl-row", props, children);
}

/** @type {(table: Table, scene: Protocol.Scene) => object[]} */
const labels = (table, scene) =>
  scene.labels.map(({ words, x, y, card, rule, minor }) => {
    const props = { key: card || words, style: at(scene, x, y), class: minor && "is-minor" };
    if (!card && !rule) return h("span.cl-label", props, words);
    const onclick = () => table.open(card ? { card } : { rule });
    return h("button.cl-label", { ...props, "data-card": card || null, onclick }, words);
  });

/** @type {(scene: Protocol.Scene, things: unknown, ...over: unknown[]) => object} */
const sheet = (scene, things, ...over) =>
  h(
    "div.cl-scene",
    { key: "scene", style: `--shape: ${scene.width / scene.height}` },
    h("div.cl-plate", ground(scene), things, h("p.cl-unseen", scene.description), over),
  );

/**
 * A scene to look at, with no words on it and no motion.
 * @param {Protocol.Scene} scene
 */
export function picture(scene) {
  const things = items(scene.things).map((text) => thing(text));
  return sheet(scene, layer(scene, "cl-things", things));
}

/** Shows one scene after another, with what has come and what has gone. */
export class Scenery {
  /** @type {string | null} */
  #packed = null;
  #subject = "";
  /** @type {unknown} */
  #things = null;

  /**
   * @param {Table} table
   * @param {string} subject nothing comes or goes when this changes, as from one player's colony to another's
   * @param {unknown} spots
   */
  draw(table, subject, spots) {
    const { scene } = table;
    if (!scene) return null;
    if (scene.things !== this.#packed) {
      const now = items(scene.things);
      const before = this.#packed !== null && subject === this.#subject ? items(this.#packed) : now;
      const [were, are] = [before, now].map((texts) => new Set(texts.map(keyOf)));
      this.#packed = scene.things;
      this.#things = layer(scene, "cl-things", [
        now.map((text) => thing(text, were.has(keyOf(text)) ? "" : "is-new")),
        before.filter((text) => !are.has(keyOf(text))).map((text) => thing(text, "is-leaving")),
      ]);
    }
    this.#subject = subject;
    return sheet(scene, this.#things, labels(table, scene), spots);
  }
}
