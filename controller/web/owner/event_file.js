// Opening an event that was downloaded, here or on another laptop.

import { act, upload } from "./board.js";
import { known, showEvent } from "./known.js";

/** By its name or, since mail programs change names, by the first thing in it. @param {Blob} file @param {string} name */
export async function isEventFile(file, name) {
  const first = await file
    .slice(30, 42)
    .text()
    .catch(() => "");
  return /\.whirl$/i.test(name) || first === "details.json";
}

/** @param {Phone} phone @param {Blob} file */
export async function openEventFile(phone, file) {
  const sent = known.overview && (await upload(file, known.overview.limits.event));
  if (sent) showEvent(phone, await act("unpack_event", { upload: sent }));
}
