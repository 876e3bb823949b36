// @ts-check
// Keeps Python's texts in the browser's storage, and tells it of other tabs' changes. See colonialab/ui/core/browser_store.py.

import { listen, rootIn, tellPython } from "./page.js";
import { TextStore } from "./storage.js";

const PAUSE = 100; // milliseconds after another tab's last change before Python is told

export default {
  /** @param {View} view */
  render({ model, el, signal }) {
    rootIn(el);
    const store = new TextStore(model.get("key"));
    /** @type {Map<string, string>} They are tried again with the next of their kind. */
    const refused = new Map();
    /** @type {(names: Iterable<string>, erased: boolean) => void} */
    const tell = (names, erased) =>
      tellPython(model, { texts: store.read(names), erased, refused: [...refused.keys()] });

    const put = (/** @type {Protocol.ToBrowser["BrowserStore"]} */ { texts, erase }) => {
      const before = `${[...refused.keys()]}`;
      if (erase) {
        for (const name of store.names()) store.remove(name);
        refused.clear();
      }
      for (const [name, text] of Object.entries(texts)) refused.set(name, text);
      const isBulky = (/** @type {string} */ name) => name.startsWith(model.get("bulky"));
      /** @param {boolean} bulky */
      const write = (bulky) => {
        for (const [name, text] of refused) {
          if (isBulky(name) === bulky && store.write(name, text)) refused.delete(name);
        }
      };
      write(false);
      if (Object.keys(texts).some(isBulky)) store.leavingRoom(() => write(true));
      if (`${[...refused.keys()]}` !== before) tell([], false);
    };
    listen(model, { "msg:custom": put }, signal);

    const changed = new Set();
    let [erased, waiting] = [false, 0];
    const tellChanges = () => {
      if (erased) refused.clear();
      if (!signal.aborted) tell(erased ? store.names() : changed, erased);
      changed.clear();
      erased = false;
    };
    const overhear = (/** @type {StorageEvent} */ { key, newValue }) => {
      if (!key?.startsWith(store.prefix)) return;
      changed.add(key.slice(store.prefix.length));
      erased ||= newValue === null;
      clearTimeout(waiting);
      waiting = setTimeout(tellChanges, PAUSE);
    };
    addEventListener("storage", overhear, { signal });
    if (store.names().length > 0) tell(store.names(), false);
  },
};
