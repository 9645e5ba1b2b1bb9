// The photo that the state names. One that does not come is left out, and asked for a few more times.

import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const MOST_TRIES = 4;
const RETRY_MS = 1500;

let failed = { address: "", times: 0, at: 0 };

/** @param {State} state @param {boolean} [isLarge] For a screen that stands in for the TV. */
export function photo({ photo: address, held, puzzle }, isLarge = false) {
  if (!address) return;
  const { times, at } = failed.address === address ? failed : { times: 0, at: 0 };
  if (times >= MOST_TRIES || Date.now() < at + RETRY_MS) return;
  return h(held ? "img.photo" : "img.photo.mosaic", {
    key: `${puzzle} ${times}`,
    src: address + (isLarge && held ? "?large" : ""),
    alt: t(held ? "photos.photo" : "photos.clue"),
    onerror: () => (failed = { address, times: times + 1, at: Date.now() }),
  });
}
