// The row along the front of the stage: the podiums, and what stands beside or instead of them.

import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { named, scoreCard, seated } from "./parts.js";

/** @param {Broadcast} broadcast */
export function frontRow(broadcast) {
  const { state, show, beat } = broadcast;
  const best = state.leaderboard.best.map((each) => ({ ...each, score: each.points }));
  const leaders = best.length > 0 && scoreCard(t("tv.leaderboard"), best, number);
  const answers = answersIn(broadcast);
  const hasLesson =
    state.style === "all_play" && state.twist !== "your_choice" && beat !== "round_opened";
  const solved = (hasLesson || show.solvers.length > 0) && solvers(broadcast);
  if (state.podiums) {
    const side = answers || solved || (show.guest_count > 1 && leaders);
    const podiums = seated(state).map((player) => podium(state, player));
    return h(".front-row", {}, podiums, side);
  }
  const playing = h("p.plaque.tally", {}, t("tv.playing", { count: state.crowd.playing }));
  return h(".front-row", {}, leaders, answers || (!solved && playing), solved);
}

/** @param {State} state @param {Protocol.Player & {seat: number}} player */
function podium(state, player) {
  const { seat, round_points, total, status } = player;
  const isUp = state.event?.seat == null ? state.turn === player.id : state.event.seat === seat;
  // In these rounds the points can still be lost, so they are shown apart from the total.
  const isAtStake = state.style === "turns" || state.style === "speed";
  const points = money(isAtStake ? round_points : total + round_points, state.unit);
  const looks = {
    key: seat,
    "data-seat": seat,
    "data-up": isUp,
    "data-idle": status !== "playing" || player.locked_out,
  };
  return h(
    ".plaque.podium",
    looks,
    h("p.tags", {}, tags(state, player)),
    named(player),
    h("b.points", { key: points, "--length": points.length }, points),
    isAtStake && h("small", {}, t("page.total", { amount: money(total, state.unit) })),
  );
}

/** @param {State} state @param {Protocol.Player} player */
function tags(state, { locked_out, status, connected, up, prizes, free_spins }) {
  const absence =
    (locked_out && t("tv.out")) ||
    (status === "away" && t("tv.away")) ||
    (status === "waiting" && t("tv.next_round")) ||
    (!connected && t("tv.offline"));
  const texts = [
    absence || (state.style === "all_play" ? t("tv.team_mean") : up),
    free_spins > 0 && t("page.free_spins", { count: free_spins }),
    ...prizes,
  ];
  return texts.map((text) => text && h("span", {}, text));
}

/** How many have answered, while everyone may. @param {Broadcast} broadcast */
export function answersIn({ state: { who, picking, style, crowd, moves, timer } }) {
  const isAsking = who === "everyone" && moves.length > 0 && timer;
  if (!isAsking && !(picking && style === "all_play")) return;
  const { picked: count, playing } = crowd;
  return h(
    ".plaque.tally",
    {},
    h("p", {}, t(picking ? "tv.picked" : "tv.answered", { count, playing })),
    h("i", { "--share": count / Math.max(playing, 1) }),
  );
}

/** The latest first or, until there are any, how to play. @param {Broadcast} broadcast */
export function solvers({ show: { solvers, solver_count: count }, state: { crowd, lesson } }) {
  if (!solvers.length) return h("p.plaque.tally", {}, lesson);
  const names = [...solvers].reverse().map((name) => h("span", { key: name }, name));
  const heading = t("tv.solved", { count, playing: crowd.playing });
  return h(".plaque.solvers", {}, h("h3", {}, heading), h("p", {}, names));
}
