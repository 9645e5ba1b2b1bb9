// What the board last said, which several screens draw from.

import { saved } from "../net/link.js";
import { act, ask } from "./board.js";
import { typingFor } from "./typing.js";

const OPEN_LIST = "owner.list";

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
  const { list, overview } = known;
  const rooms = state.settings.language.split("-")[0];
  const lists = list && (list.language ?? typingFor(list.name).language);
  return lists ?? (overview?.languages.includes(rooms) ? rooms : "en");
}

/** @param {Phone} phone @param {Owner.List | null} list */
export function showList(phone, list) {
  if (!list) return;
  setList(list);
  phone.leave("owner/list");
}

/** @param {Owner.List} list */
export function setList(list) {
  known.list = list;
  saved[OPEN_LIST] = JSON.stringify([list.name, list.start]);
}

/** At the page of any puzzle that was being changed. @param {string} name */
export const fetchList = (name, at = 0) =>
  act("get_list", { name, at: typingFor(name).editing?.at ?? at });

/** After a reload. @param {Phone} phone */
export async function reopenList(phone) {
  const [name, at] = JSON.parse(saved[OPEN_LIST] ?? "[]");
  known.list = name ? await fetchList(name, at) : null;
  if (!known.list) phone.leave("owner");
}
