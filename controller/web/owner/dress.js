// The words and styles of a part of the owner's page, which come when it is first opened.

import { addStyles } from "../ui/dom.js";
import { addWords } from "../ui/words.js";

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/** If they do not come, the next call tries again. @param {string} part Such as "grid". */
export function dress(part) {
  if (!loads.has(part)) {
    const load = Promise.all([addWords(part), addStyles(`static/owner/${part}.css`)]);
    loads.set(
      part,
      load.catch(() => loads.delete(part)),
    );
  }
  return loads.get(part);
}
