// Between games: the lobby and the results.

import { row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { leaders, podium, standing } from "../ui/frame.js";
import { placed } from "../ui/offers.js";
import { money, t } from "../ui/words.js";
import { reactions } from "./watch.js";

/** @param {Phone} phone @param {Child} [cards] The host's choice of game. @returns {Scene} */
export function lobby(phone, cards) {
  const { state, you } = phone;
  const seated = state.players.filter(({ kind }) => kind === "phone");
  const count = seated.reduce((sum, { members }) => sum + members, state.audience.count);
  const seats = state.players.map(({ team, names, members }, at) => {
    const more =
      members > names.length ? [t("page.others", { count: members - names.length })] : [];
    const listed = team && members > 0 && t("page.members", { names: [...names, ...more] });
    return podium(
      state,
      at,
      at === you.seat && h("small", {}, t("page.you")),
      listed && h("p", {}, listed),
    );
  });
  const help = you.help.map((line) => h("p", {}, line));
  const sheet = [
    state.podiums && h(cards && !state.settings.teams ? "ul.seats.pairs" : "ul.seats", {}, seats),
    h("p.note", {}, t("page.here", { count })),
    cards ?? [h("h2", {}, state.summary), help],
  ];
  const line = state.settings.title || t(you.menu ? "page.start_when_ready" : "page.welcome");
  return between(phone, "lobby", line, sheet);
}

/** @param {Phone} phone @returns {Scene} */
export function results(phone) {
  const { state, you } = phone;
  const { players, winners, leaderboard } = state;
  const ranking = [...players.keys()]
    .filter((at) => players[at].status !== "vacant")
    .sort((a, b) => players[b].total - players[a].total)
    .map((at) => {
      const { id, total } = players[at];
      const mark = winners.includes(id) && h("small", {}, t("page.winner"));
      return podium(state, at, mark, h("b", {}, money(total, state.unit)));
    });
  const place = !you.compere && standing(phone);
  const sheet = [
    state.podiums && h("ol.seats", {}, ranking),
    h("h2", {}, leaderboard.champion),
    leaders(state),
    h("p.note", {}, place && t("page.on_leaderboard", { points: you.points, place })),
  ];
  const won = [you.player, players[you.seat ?? -1]?.id].some((id) => id && winners.includes(id));
  return between(phone, won ? "won" : "over", won ? t("page.you_win") : state.line, sheet);
}

/** @param {Phone} phone @param {string} name @param {string} line @param {Child} sheet */
function between(phone, name, line, sheet) {
  const main = placed(phone, "main", ".main.tall");
  const controls = [
    h(".sheet", { tabindex: 0 }, sheet),
    row(placed(phone, "side")),
    main.length ? row(main) : reactions(phone),
  ];
  return { name, line, note: phone.you.status, controls, full: true };
}
