// Describes elements as plain objects, and updates the page in place, so that focus and scrolling survive a repaint.
// Strings only ever become text nodes or attribute values.

const SVG = "http://www.w3.org/2000/svg";

/** h("button.big.red", { key, onclick, "aria-label": ... }, ...children). Falsy children other than 0 are dropped. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, class: more, ...attributes } = props ?? {};
  classes.push(...[more].flat().filter(Boolean));
  if (classes.length) attributes.class = classes.join(" ");
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, key, attributes, children: kept.map((child) => (child.tag ? child : { text: String(child) })) };
}

const described = new WeakMap();

function create(spec, parent) {
  if (!spec.tag) return document.createTextNode("");
  const svg = spec.tag === "svg" || parent.namespaceURI === SVG;
  return svg ? document.createElementNS(SVG, spec.tag) : document.createElement(spec.tag);
}

function update(node, spec) {
  const old = described.get(node);
  if (old === spec) return;
  described.set(node, spec);
  if (!spec.tag) {
    if (old?.text !== spec.text) node.data = spec.text;
    return;
  }
  for (const name in { ...old?.attributes, ...spec.attributes }) {
    const value = spec.attributes[name];
    if (value === old?.attributes[name]) continue;
    if (name.startsWith("on")) node[name] = value || null;
    else if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  patch(node, spec.children);
}

/** Make a node's children match the descriptions. A child is known by its key or, without one, by its place. */
export function patch(parent, specs) {
  const namer = () => {
    const counts = new Map();
    return (spec) => {
      const name = `${spec.tag} ${spec.key ?? spec.attributes?.class?.split(" ", 1)[0]}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return `${name} ${counts.get(name)}`;
    };
  };
  const oldName = namer();
  const newName = namer();
  const old = new Map([...parent.childNodes].map((node) => [oldName(described.get(node) ?? {}), node]));
  const nodes = specs.map((spec) => {
    const name = newName(spec);
    const node = old.get(name) ?? create(spec, parent);
    old.delete(name);
    return node;
  });
  for (const node of old.values()) node.remove();
  nodes.forEach((node, place) => {
    update(node, specs[place]);
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}
