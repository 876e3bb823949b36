// Describes elements as plain objects, and updates the page in place, so that focus and scrolling survive a repaint.
// Strings only ever become text nodes or attribute values.

const SVG = "http://www.w3.org/2000/svg";

/**
 * h("button.big.red", { key, onclick, says, ... }, ...children). The props may be left out.
 * Falsy children other than 0 are dropped.
 * `says` is read out before the children. An aria-label would hide them from a screen reader and from voice control.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = children[0]?.constructor === Object && !children[0].tag;
  const { key, class: more, says, ...attributes } = hasProps ? children.shift() : {};
  if (tag === "button") attributes.type = "button";
  classes.push(...[more].flat().filter(Boolean));
  if (classes.length) attributes.class = classes.join(" ");
  if (says) children.unshift(h("span.cl-unseen", `${says} `));
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, key, attributes, children: kept.map((child) => (child.tag ? child : { text: String(child) })) };
}

const described = new WeakMap();
const made = new WeakMap();

function create(spec, parent) {
  if (!spec.tag) return document.createTextNode("");
  const svg = spec.tag === "svg" || parent.namespaceURI === SVG;
  return svg ? document.createElementNS(SVG, spec.tag) : document.createElement(spec.tag);
}

function write(node, spec) {
  described.set(node, spec);
  if (node.data !== spec.text) node.data = spec.text;
}

/** A node that holds the focus would lose it by being moved, so those in its way move instead. */
function insert(parent, node, next) {
  if (node.parentNode !== parent || !node.contains(document.activeElement)) return parent.insertBefore(node, next);
  const children = [...parent.childNodes];
  node.after(...children.slice(children.indexOf(next), children.indexOf(node)));
}

function update(node, spec) {
  const old = described.get(node);
  if (old === spec) return;
  described.set(node, spec);
  for (const name in { ...old?.attributes, ...spec.attributes }) {
    const value = spec.attributes[name];
    if (value === old?.attributes[name]) continue;
    if (name.startsWith("on")) node[name] = value || null;
    else if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  patch(node, spec.children);
}

/** A name for each child: its key or, without one, its place among its like. */
function names(specs) {
  const counts = new Map();
  return specs.map((spec) => {
    const name = `${spec.tag} ${spec.key ?? spec.attributes?.class?.split(" ", 1)[0]}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
  });
}

/**
 * Make a node's children match the descriptions. A browser's translator swaps text nodes for its own, so the children
 * are looked up in `made`, and not in the page. Its work is left alone until the words change.
 */
export function patch(parent, specs) {
  const before = made.get(parent);
  const [oldNames, newNames] = [[...(before?.keys() ?? [])], names(specs)];
  const nodes = specs.map((spec, place) => before?.get(newNames[place]) ?? create(spec, parent));
  const stands = (spec, place) =>
    oldNames[place] === newNames[place] &&
    (spec.tag ? nodes[place].parentNode === parent : described.get(nodes[place]).text === spec.text);
  const unchanged = before?.size === specs.length && specs.every(stands);
  nodes.forEach((node, place) => {
    if (specs[place].tag) update(node, specs[place]);
    else if (!unchanged) write(node, specs[place]);
  });
  if (unchanged) return;
  made.set(parent, new Map(nodes.map((node, place) => [newNames[place], node])));
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) insert(parent, node, parent.childNodes[place] ?? null);
  });
}
