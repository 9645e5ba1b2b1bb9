// What the board last said, which several screens draw from.

import { ask } from "./board.js";

export const known = {
  /** @type {Owner.Overview | null} */
  overview: null,
  /** The list that is open. @type {Owner.List | null} */
  list: null,
};

export async function loadOverview() {
  known.overview = (await ask("get_overview")) ?? known.overview;
}

/** The alphabet for new puzzles: the open list's, or else the room's. @param {Phone} phone */
export function language({ state }) {
  const rooms = state.settings.language.split("-")[0];
  return known.list?.language ?? (known.overview?.languages.includes(rooms) ? rooms : "en");
}

/** @param {Phone} phone @param {Owner.List | null} list */
export function showList(phone, list) {
  if (!list) return;
  known.list = list;
  phone.open("owner/list");
}
