// What the board last said, which several screens draw from.

import { saved } from "../net/link.js";
import { offered } from "../ui/offers.js";
import { act, ask, status } from "./board.js";
import { typingFor } from "./typing.js";

const LAST_SHOWN = "owner.event";

export const known = {
  /** @type {Owner.Overview | null} */
  overview: null,
  /** The event that this page is showing, which need not be the TV's. @type {Owner.Event | null} */
  event: null,
};

/** @type {Promise<unknown>} */
let edits = Promise.resolve();

export async function loadOverview() {
  known.overview = (await ask("get_overview")) ?? known.overview;
}

/** The id of the event on the TV. A game hides it. @param {Phone} phone */
export const onTheTv = (phone) => offered(phone, { type: "open_event" })[0]?.inputs[0].value;

/** Whether an event could be opened, with no game in the way. @param {Phone} phone */
export const isFree = (phone) => offered(phone, { type: "open_event" }).length > 0;

/** The alphabet for new puzzles: the event's, or else the room's. @param {Phone} phone */
export function language({ state }) {
  const { event, overview } = known;
  const rooms = state.settings.language.split("-")[0];
  const own = event && (event.language ?? typingFor(event.id).language);
  return own ?? (overview?.languages.includes(rooms) ? rooms : "en");
}

/** @param {Phone} phone @param {Owner.Event | null} event */
export function showEvent(phone, event) {
  if (!event) return;
  setEvent(event);
  phone.leave("owner/event");
}

/** @param {Owner.Event} event */
export function setEvent(event) {
  known.event = event;
  saved[LAST_SHOWN] = JSON.stringify([event.id, event.start]);
}

/** @param {Phone} phone @param {string} name @param {Partial<Owner.Typed>[]} typed */
export async function createEvent(phone, name, typed = []) {
  const puzzles = typed.map((each) => ({ ...each, language: language(phone) }));
  /** @type {Owner.Event | null} */
  const event = await act("create_event", { name, puzzles });
  showEvent(phone, event);
  return event;
}

/** At the page of any puzzle that was being changed. @param {string} event */
export const fetchEvent = (event, at = 0) =>
  act("get_event", { event, at: typingFor(event).editing?.at ?? at });

/** After a reload. @param {Phone} phone */
export async function refetchEvent(phone) {
  const [id, at] = JSON.parse(saved[LAST_SHOWN] ?? "[]");
  known.event = id ? await fetchEvent(id, at) : null;
  if (!known.event) phone.leave("owner");
}

/**
 * Edits go one at a time, in the order made. Gives "" once it is saved, or else the error.
 * @param {Owner.Event} event @param {string} type @param {object} fields
 */
export function edit({ id, start }, type, fields) {
  const done = edits.then(async () => {
    const changed = await act(type, { event: id, ...fields });
    const error = changed ? "" : status.error;
    const now = changed ?? (await ask("get_event", { event: id, at: start }));
    if (now && known.event?.id === id) setEvent(now);
    return error;
  });
  edits = done;
  return done;
}
