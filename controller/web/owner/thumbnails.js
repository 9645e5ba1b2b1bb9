// Small copies of photos, fetched when they are first drawn. A name always means the same photo.

import { h } from "../ui/dom.js";
import { request, status } from "./board.js";

const AT_ONCE = 12;
const RETRY_MS = 3000;

/** Null while it is wanted, and "" if the board has lost it. @type {Map<string, string | null>} */
const urls = new Map();
let isFetching = false;

async function fetchWanted() {
  const names = [...urls.keys()].filter((name) => urls.get(name) === null).slice(0, AT_ONCE);
  isFetching = names.length > 0;
  if (!isFetching) return;
  const { answer } = await request("get_thumbnails", { names });
  if (answer) names.forEach((name) => urls.set(name, answer[name] ?? ""));
  status.changed();
  setTimeout(fetchWanted, answer ? 0 : RETRY_MS);
}

/** Its image, once that has come. @param {string | null | undefined} name */
export function thumbnail(name) {
  if (!name) return null;
  if (!urls.has(name)) {
    urls.set(name, null);
    if (!isFetching) setTimeout(fetchWanted);
    isFetching = true;
  }
  const src = urls.get(name);
  return src ? h("img", { src, alt: "" }) : null;
}
