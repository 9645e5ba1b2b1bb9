// The end of a game: the winners on their steps, the highlights, and the evening so far.

import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { confetti } from "./effects.js";
import { crowd } from "./lobby.js";
import { headline, likeness, named, placeOf, scoreCard } from "./parts.js";
import { podiumTotals, scorers } from "./standings.js";

/** The winner stands second from the left. */
const LEFT_TO_RIGHT = [1, 0, 2, 3];
const MOST_ROWS = 10;

/** @param {Broadcast} broadcast */
export function finale(broadcast) {
  const { state, show } = broadcast;
  const evening = show.evening.map((it) => ({ score: 0, ...it }));
  const ranking = scorers(show).slice(0, MOST_ROWS - evening.length);
  const showsRanking = state.decided_by === "leaderboard" && ranking.length > LEFT_TO_RIGHT.length;
  const cards = [
    evening.length > 0 && scoreCard(t("tv.evening"), evening, (count) => t("tv.wins", { count })),
    showsRanking && scoreCard(t("tv.leaderboard"), ranking, number),
  ];
  return [
    show.winners.length > 0 && confetti(),
    h("p.overline", {}, state.settings.title),
    headline(state.line),
    h(".honours", {}, winners(broadcast), h("aside", {}, cards)),
    h(
      "ul.awards",
      {},
      state.highlights.map((highlight, at) => award(state, highlight, at)),
    ),
  ];
}

/** @param {Broadcast} broadcast */
function winners({ state, show }) {
  if (!show.winners.length) return crowd(show.guests, show.guest_count);
  if (show.winners.length > LEFT_TO_RIGHT.length) return crowd(show.winners, show.winners.length);
  const byPodiums = state.decided_by === "podiums";
  /** @param {Scorer} who */
  const won = (who) => show.winners.some(({ name }) => name === who.name);
  /** A tie-break can part two equal scores. @param {Scorer} who */
  const merit = (who) => (won(who) ? Number.MAX_SAFE_INTEGER : who.score);
  const ranked = (byPodiums ? podiumTotals(state) : scorers(show))
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, LEFT_TO_RIGHT.length);
  const most = Math.max(1, ...ranked.map(({ score }) => score));
  const steps = ranked.map((who, at) => {
    const place = placeOf(merit(who), ranked.map(merit));
    const looks = {
      "data-seat": byPodiums ? who.seat : "none",
      "data-place": place,
      "--order": LEFT_TO_RIGHT.indexOf(at),
      "--wait": ranked.length - 1 - at,
      "--share": Math.max(0, who.score) / most,
    };
    const score = byPodiums ? money(who.score, state.unit) : number(who.score);
    const step = h(
      "",
      {},
      h("b", {}, who.name),
      h("b.points", {}, score),
      h("i", {}, number(place)),
    );
    return h("li", looks, won(who) && h("span.crown"), likeness(who), step);
  });
  return h("ol.steps.measured", {}, steps);
}

/** @param {State} state @param {Protocol.Highlight} highlight @param {number} at */
const award = ({ players }, { title, seat, detail }, at) =>
  h(
    "li.plaque",
    { "--wait": at + 4 },
    h("h3", {}, title),
    named({ ...players[seat], seat }),
    h("small", {}, detail),
  );
