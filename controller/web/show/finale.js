// The end of a game: the winners on their steps, the awards, and the evening so far.

import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { confetti } from "./effects.js";
import { crowd } from "./lobby.js";
import { headline, likeness, named, placeOf, scoreCard } from "./parts.js";
import { podiumTotals, scorers } from "./standings.js";

/** The winner stands second from the left. */
const LEFT_TO_RIGHT = [1, 0, 2, 3];
const MOST_ROWS = 10;
const AWARD_PX = 170;
const MOST_AWARDS_AT_ONCE = 4;
const PAGE_MS = 7000;

let began = { game: -1, at: 0 };

/** The few whose turn it is to be shown. @template T @param {State} state @param {T[]} all @param {number} most */
function inTurn({ game }, all, most) {
  if (began.game !== game) began = { game, at: Date.now() };
  const pages = Math.ceil(all.length / most);
  const page = Math.floor((Date.now() - began.at) / PAGE_MS) % pages;
  return all.filter((_, at) => Math.floor((at * pages) / all.length) === page);
}

/** @param {Broadcast} broadcast */
export function finale(broadcast) {
  const { state, show } = broadcast;
  const evening = show.evening.map(({ name, face, score: wins, points, place }) => {
    return { name, face, place, score: points, mark: wins > 0 && `★${number(wins)}` };
  });
  const ranking = scorers(show).slice(0, MOST_ROWS - evening.length);
  const awardsAtOnce = Math.min(MOST_AWARDS_AT_ONCE, Math.round(innerWidth / AWARD_PX));
  const showsRanking = state.decided_by === "leaderboard" && ranking.length > LEFT_TO_RIGHT.length;
  const cards = [
    evening.length > 0 && scoreCard(t("tv.evening"), evening, number),
    showsRanking && scoreCard(t("tv.leaderboard"), ranking, number),
  ];
  return [
    show.winners.length > 0 && confetti(),
    h("p.overline", {}, state.settings.title),
    headline(state.line),
    h("p.quip", {}, show.quip),
    h(".honours", {}, winners(broadcast), h("aside", {}, cards)),
    inTurn(state, show.cards, 1).map(unplayed),
    h("ul.awards", {}, inTurn(state, show.awards, awardsAtOnce).map(award)),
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

/** An answer that there was no time to play. @param {Protocol.FarCard} card */
function unplayed({ id, caption, text, authors = [] }) {
  const answer = h("p", {}, h("b", {}, text), authors.map(named));
  return h(".plaque.unplayed", { key: id }, h("small", {}, caption), answer);
}

/** @param {Protocol.ShownAward} award @param {number} at */
const award = ({ who, title, detail }, at) =>
  h(
    "li.plaque",
    { key: title, "--wait": at + 4 },
    h("h3", {}, title),
    named(who),
    h("small", {}, detail),
  );
