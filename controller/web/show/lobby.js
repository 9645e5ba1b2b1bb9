// The lobby: who has come, and which game it will be.

import { h } from "../ui/dom.js";
import { face } from "../ui/frame.js";
import { number, t } from "../ui/words.js";
import { headline, named, seated } from "./parts.js";

/** @param {Broadcast} broadcast @param {boolean} invite Whether to say where to join. */
export function lobby({ state, show }, invite) {
  const { title, teams } = state.settings;
  const { host, pathname, search } = location;
  const address = h("b", {}, host + pathname + search);
  const present = teams
    ? h(
        ".teams",
        {},
        seated(state).map((team) => teamCard(team, show.guests)),
      )
    : crowd(show.guests, show.guest_count);
  return [
    h("p.overline", {}, t(title ? "tv.name" : "tv.logo_small")),
    headline(title || t("tv.logo_large")),
    show.guest_count ? present : h("p.nobody", {}, t("tv.nobody_yet")),
    invite && h("p.address", {}, t("show.join_at"), " ", address),
    // With no host, the line speaks of the laptop's keys.
    h("p.programme", {}, h("b", {}, state.summary), state.host && state.line),
  ];
}

/** @param {Protocol.Player & {seat: number}} team @param {Protocol.ShownGuest[]} guests */
function teamCard(team, guests) {
  const members = guests.filter(({ seat }) => seat === team.seat);
  return h(".plaque", { "data-seat": team.seat }, named(team), crowd(members, team.members));
}

/**
 * Faces, as large as their number allows.
 * @param {Protocol.ShownGuest[]} guests The latest to come, of `count` in all. @param {number} count
 */
export function crowd(guests, count, most = guests.length) {
  const shown = guests.slice(-most);
  const others = count - shown.length;
  const cells = shown.map((guest) =>
    h("li", { key: guest.name }, face(guest.face ?? 0), h("b", {}, guest.name)),
  );
  if (others > 0) cells.push(h("li.others", {}, `+${number(others)}`));
  return h(".crowd.measured", { "data-cells": cells.length }, h("ul", {}, cells));
}
