// Small parts that several of the show's acts use.

import { h } from "../ui/dom.js";
import { face, shape } from "../ui/frame.js";

const BAD_NEWS = /^(missed|repeated|wrong|timed_out|bonus_lost|bankrupt|lose_turn)$/;
const GOOD_NEWS = /^(solved|revealed|bonus_won|prize_taken|free_spin_won|voted|last_chance)$/;

/** A guest's face, or a team's shape. @param {{face?: number | null, seat?: number | null}} who */
export const likeness = (who) => (who.face == null ? shape(who.seat) : face(who.face));

/** @param {Protocol.ShownGuest} who */
export const named = (who) =>
  h(".named", { "data-seat": who.seat ?? "none" }, likeness(who), h("b", {}, who.name));

/** Large gold letters, which shrink as the text grows. @param {string} text */
export const headline = (text) =>
  h("p.headline", { key: text, "--length": [...text].length }, text);

/** The seats that are taken, each with its number. @param {State} state */
export const seated = ({ players }) =>
  players.map((player, seat) => ({ ...player, seat })).filter(({ status }) => status !== "vacant");

/** Equal scores share a place. @param {number} score @param {number[]} scores */
export const placeOf = (score, scores) => 1 + scores.filter((other) => other > score).length;

/** A titled list of names and figures. @param {string} title @param {Scorer[]} rows @param {(score: number) => string} write */
export function scoreCard(title, rows, write) {
  const scores = rows.map(({ score }) => score);
  /** @param {Scorer} who */
  const row = (who) =>
    h(
      "li",
      {},
      h("i", {}, `${who.place ?? placeOf(who.score, scores)}`),
      named(who),
      who.mark && h("small", {}, who.mark),
      h("b", {}, write(who.score)),
    );
  return h(".plaque.score-card", {}, h("h3", {}, title), h("ol", {}, rows.map(row)));
}

/** The one line that says what has happened, or who must act. @param {Broadcast} broadcast */
export function announcement({ state }) {
  const kind = state.event?.kind ?? "";
  const text = (kind === "round_opened" && state.lesson) || state.line || state.instruction;
  const news = BAD_NEWS.test(kind) ? "bad" : (GOOD_NEWS.test(kind) || state.held) && "good";
  const looks = { key: text, "data-news": news, "data-long": text.length > 44 };
  return h(".announcement", {}, h("p", looks, text));
}
