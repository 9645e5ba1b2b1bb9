// What surrounds every decision: who you are, the scores and the timer.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { money, number, t } from "./words.js";

/** Whether only totals matter. @param {State} state */
const banked = ({ phase, event, style }) =>
  phase !== "playing" || event?.kind === "standings" || style === "buzz" || style === "bonus";

/** @param {number | null | undefined} seat */
export const shape = (seat) => h("i.shape", { "data-seat": seat ?? "none" });

/** The guest's seat, while seats matter. @param {Phone} phone */
export const seatOf = ({ state, you }) =>
  state.podiums ? state.players[you.seat ?? -1] : undefined;

/** Such as "7th, 120 behind 6th". @param {Phone} phone */
export function standing({ state, you }) {
  let sum = 0;
  // A negative step counts the guests who are level with the one before.
  const scores = state.leaderboard.steps.flatMap((step) =>
    step < 0 ? Array(-step).fill(sum) : (sum += step),
  );
  const higher = scores.filter((score) => score > you.points);
  const place = higher.length + 1;
  if (!scores.length) return "";
  if (place === 1) {
    const lead = you.points - (scores[scores.length - 2] ?? 0);
    return lead ? t("page.leading", { place, lead }) : t("page.level", { place });
  }
  const above = higher.filter((score) => score > higher[0]).length + 1;
  return t("page.behind", { place, gap: higher[0] - you.points, above });
}

/** @param {State} state @param {Protocol.Player} player */
function score(state, { round_points, total }) {
  const [now, amount] = [round_points, total].map((each) => money(each, state.unit));
  if (banked(state)) return h(".score", {}, h("b", { key: amount }, amount));
  return h(".score", {}, h("b", { key: now }, now), h("small", {}, t("page.total", { amount })));
}

/** @param {Phone} phone */
export function header(phone) {
  const { state, you, panel, open } = phone;
  const seat = seatOf(phone);
  const inMenu = /^(menu|owner)/.test(panel);
  const scored = state.phase !== "lobby" && !you.compere;
  const tags = [
    seat?.team && seat.name,
    seat?.free_spins && t("page.free_spins", { count: seat.free_spins }),
    ...(seat?.prizes ?? []),
    scored && !seat && standing(phone),
  ].filter(Boolean);
  const points = h(".score", {}, h("b", { key: you.points }, number(you.points)));
  return h(
    "header",
    {},
    shape(seat && you.seat),
    h(
      ".who",
      {},
      h("b", {}, you.name),
      h("small", {}, tags.join(" · ") || (you.menu && t("page.host"))),
    ),
    scored && (seat ? score(state, seat) : points),
    button(t(inMenu ? "page.close_menu" : "page.menu"), () => open(inMenu ? "" : "menu", "phase"), {
      look: ".burger",
      face: inMenu ? "×" : "≡",
    }),
  );
}

/** @param {State} state @param {number} stateAt */
export function timer({ timer, paused, prompt }, stateAt) {
  if (!timer) return h(".timer");
  const left = Math.max(0, timer.left - (paused ? 0 : (Date.now() - stateAt) / 1000));
  return h(
    ".timer",
    { key: prompt, role: "timer", "data-low": left <= 5 },
    h("i", { "--left": left / timer.seconds }),
    h("b", {}, number(Math.ceil(left))),
  );
}

/** @param {State} state @param {number} seat @param {Child[]} details */
export function podium({ players, turn }, seat, ...details) {
  const { id, name, connected, status } = players[seat];
  const away =
    status !== "vacant" && (!connected || status === "away") && h("small", {}, t("page.away"));
  const looks = { key: seat, "data-seat": seat, "data-up": id === turn, "data-status": status };
  return h("li", looks, shape(seat), h("b.name", {}, name), away, details);
}

/** The podiums, or the top of the leaderboard while they do not matter. @param {State} state */
export function scores(state) {
  const podiums = state.players.map(
    (player, seat) => player.status !== "vacant" && podium(state, seat, score(state, player)),
  );
  return state.podiums ? h("ul.seats.scores", {}, podiums) : leaders(state);
}

/** @param {State} state */
export function leaders({ leaderboard: { best } }) {
  const rows = best.map(({ name, points }) => {
    const place = best.filter((other) => other.points > points).length + 1;
    const cells = [h("small", {}, t("page.place", { place })), h("b.name", {}, name)];
    return h("li", { key: name }, cells, h("b", {}, number(points)));
  });
  return h("ol.seats.leaders", {}, rows);
}
