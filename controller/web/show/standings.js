// Between rounds: the scores as bars that overtake each other, and who has won a podium.

import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { confetti } from "./effects.js";
import { announcement, headline, likeness, named, placeOf, seated } from "./parts.js";

const MOST_ROWS = 8;

/** The podiums' totals before the round was banked. @type {number[]} */
let totalsBefore = [];

/** @param {Broadcast} broadcast */
export function followTotals({ state, beat }) {
  if (beat === "standings" || state.event?.kind === "standings") return;
  totalsBefore = state.players.map(({ total }) => total);
}

/** @param {State} state @returns {Scorer[]} */
export const podiumTotals = (state) =>
  seated(state).map((it) => ({ ...it, score: it.total, before: totalsBefore[it.seat] }));

/** Those on the leaderboard who have points. @param {Protocol.Show} show */
export const scorers = ({ ranking }) => /** @type {Scorer[]} */ (ranking.filter((it) => it.score));

/** @param {Broadcast} broadcast */
export function standings(broadcast) {
  const { state, show } = broadcast;
  const everyone = show.ranking.map((it) => ({ score: 0, ...it, seat: null }));
  const hasBoth = state.podiums && show.guest_count > 1 && scorers(show).length > 0;
  const races = [
    state.podiums && race(podiumTotals(state), (score) => money(score, state.unit)),
    !state.podiums && race(everyone, number),
    hasBoth && race(scorers(show), number, t("tv.leaderboard")),
  ];
  const heading = headline(t(show.new_leader ? "tv.new_leader" : "tv.standings"));
  return [heading, h(".races", {}, races), announcement(broadcast)];
}

/** @param {Scorer[]} runners @param {(score: number) => string} write @param {string} [title] */
function race(runners, write, title) {
  const now = [...runners].sort((a, b) => b.score - a.score).slice(0, MOST_ROWS);
  const earlier = [...now].sort((a, b) => (b.before ?? 0) - (a.before ?? 0));
  const scores = now.map(({ score }) => score);
  const most = Math.max(1, ...scores);
  const rows = now.map((who, at) => {
    const place = placeOf(who.score, scores);
    const looks = {
      key: who.name,
      "data-seat": who.seat ?? "none",
      "data-leads": place === 1 && who.score > 0,
      "--climb": earlier.indexOf(who) - at,
      "--share": Math.max(0, who.score) / most,
      "--before": Math.min(1, Math.max(0, who.before ?? 0) / most),
    };
    const cells = [h("i", {}, number(place)), named(who), h("span"), h("b", {}, write(who.score))];
    return h("li.plaque", looks, cells);
  });
  const size = { "--rows": rows.length + (title ? 1 : 0) };
  return h(".race.measured", size, title && h("h3", {}, title), h("ol", {}, rows));
}

/** @param {Broadcast} broadcast */
export function qualified(broadcast) {
  const { state, show } = broadcast;
  const cards = seated(state).map((player, at, all) => {
    const count = show.ranking.find(({ name }) => name === player.name)?.score;
    return h(
      "li",
      { "data-seat": player.seat, "--wait": all.length - 1 - at },
      likeness(player),
      h("b", {}, player.name),
      count ? h("small", {}, t("tv.points", { count })) : null,
    );
  });
  const heading = headline(t("tv.qualified"));
  return [confetti(), heading, h("ol.qualifiers", {}, cards), announcement(broadcast)];
}
