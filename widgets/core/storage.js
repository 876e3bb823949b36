// @ts-check
// The browser's own storage, which belongs to one address and may be full or switched off.

const ROOT = "colonialab/";

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {Record<Area, Record<string, string>>} Saved */

const REFUSED = Symbol.for("colonialab.refused");
/** @type {Saved} What the browser would not store, for the whole page, so that it can still be taken to another tab. */
const refused = Reflect.get(globalThis, REFUSED) ?? { localStorage: {}, sessionStorage: {} };
Reflect.set(globalThis, REFUSED, refused);

/**
 * Whether it was stored.
 * @param {Area} area
 * @param {string} name
 * @param {string} value
 */
function store(area, name, value) {
  try {
    globalThis[area].setItem(name, value);
    delete refused[area][name];
    return true;
  } catch {
    refused[area][name] = value;
    return false;
  }
}

export const canStore = () => attempt(() => localStorage.length) !== null;

/**
 * @param {Record<string, unknown>} entries
 * @returns {[string, string][]}
 */
const ours = (entries) =>
  Object.entries(entries).flatMap(([name, value]) =>
    name.startsWith(ROOT) && typeof value === "string" ? [[name, value]] : [],
  );

/** @returns {Saved} All that this page has saved, or has tried to. */
export function allSaved() {
  const of = (/** @type {Area} */ area) =>
    Object.fromEntries(ours({ ...attempt(() => ({ ...globalThis[area] })), ...refused[area] }));
  return { localStorage: of("localStorage"), sessionStorage: of("sessionStorage") };
}

/**
 * Add another page's `allSaved`, and say whether there was room. Only a later copy of the same work replaces anything.
 * @param {Saved} saved
 */
export function takeIn(saved) {
  const savedAt = (/** @type {string} */ text) => attempt(() => JSON.parse(text).at) ?? 0;
  const stored = ours(saved.localStorage).map(([name, value]) => {
    const here = attempt(() => localStorage.getItem(name));
    return (here !== null && savedAt(here) >= savedAt(value)) || store("localStorage", name, value);
  });
  for (const [name, value] of ours(saved.sessionStorage)) store("sessionStorage", name, value);
  return stored.every(Boolean);
}

/**
 * @param {string} name
 * @param {string} value
 */
export const remember = (name, value) => attempt(() => localStorage.setItem(ROOT + name, value));

/** @param {string} name */
export const remembered = (name) => attempt(() => localStorage.getItem(ROOT + name));

const rememberedClass = () => attempt(() => sessionStorage.getItem(`${ROOT}class`));

/**
 * With the rest of the assignment, from the address or else as it is remembered.
 * @param {string} code
 */
export function rememberClass(code) {
  const before = rememberedClass();
  const link = location.hash.startsWith("#a=") ? code + location.hash : before?.startsWith(`${code}#`) ? before : code;
  store("sessionStorage", `${ROOT}class`, link);
  return link;
}

/** The code and fragment of the link that this tab followed. JupyterLab drops them when another notebook opens. */
export function linkedClass() {
  const code = new URLSearchParams(location.search).get("class");
  return code ? rememberClass(code) : rememberedClass();
}

const ROOM = 700_000; // characters: enough for the marks of 1,500 hand-ins on two questions, and a lesson's autosave

/** Texts by name, under one key. */
export class TextStore {
  /** @param {string} key */
  constructor(key) {
    this.prefix = `${ROOT}${key}/`;
  }

  names() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  /** @param {Iterable<string>} names */
  read(names) {
    const entries = [...names].map((name) => [name, attempt(() => localStorage.getItem(this.prefix + name))]);
    return Object.fromEntries(entries.filter(([, text]) => text !== null));
  }

  /**
   * Whether it was stored.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    return attempt(() => localStorage.setItem(this.prefix + name, text)) !== null;
  }

  /**
   * A browser does not say how much room is left, so some is filled for as long as the writing lasts.
   * @param {() => void} writing
   */
  leavingRoom(writing) {
    if (remember("room", " ".repeat(ROOM)) === null) return;
    writing();
    localStorage.removeItem(`${ROOT}room`);
  }

  /** @param {string} name */
  remove(name) {
    attempt(() => localStorage.removeItem(this.prefix + name));
    delete refused.localStorage[this.prefix + name];
  }
}

/** The copies of work under one key, by id. */
export class WorkStore extends TextStore {
  /**
   * Null if it is missing or damaged.
   * @param {string} id
   * @returns {Protocol.SavedCopy | null}
   */
  get(id) {
    const kept = attempt(() => JSON.parse(localStorage.getItem(this.prefix + id) ?? ""));
    return kept?.id === id && typeof kept.text === "string" ? kept : null;
  }

  /** Every copy by id, without its text. */
  list() {
    const entry = (/** @type {string} */ id, kept = this.get(id)) => [id, kept && { ...kept, text: "" }];
    return Object.fromEntries(this.names().map((id) => entry(id)));
  }

  /**
   * Whether it was stored. If so, the copies that it replaces go, unless they have changed since.
   * @param {Protocol.SavedCopy} kept
   */
  put(kept) {
    const stored = store("localStorage", this.prefix + kept.id, JSON.stringify(kept));
    store("sessionStorage", this.prefix, kept.id);
    for (const version of (stored && kept.replaces) || []) {
      const [id] = version.split("@");
      if (version === `${id}@${this.get(id)?.at}`) this.remove(id);
    }
    return stored;
  }

  /** The id of the work that this tab last saved. */
  inThisTab() {
    return attempt(() => sessionStorage.getItem(this.prefix));
  }
}
