// Between games: the lobby and the results.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted, money, podium, shape } from "../ui/frame.js";
import { hasRoom, hostCall, reactions, SEATS, seatButton } from "./watch.js";

/** @param {Phone} phone @returns {Scene} */
export function lobby(phone) {
  const { state, you, send } = phone;
  const { teams, rules, rounds } = state.settings;
  const { count } = state.audience;
  const seats = Array.from({ length: teams ? state.players.length : SEATS }, (_, at) =>
    seat(phone, at),
  );
  const summary = `${rules} rules · ${counted(rounds, "round")}${count ? ` · ${count} watching` : ""}`;
  const makeTeams = () => send("settings", { teams: count > 3 ? 3 : 2 });
  const shortcut = count
    ? button("Play in teams", makeTeams)
    : hasRoom(state) && button("Add a bot", () => send("add_bot", { level: "medium" }));
  const hostOffers = [button("Settings", () => phone.open("menu/Settings")), !teams && shortcut];
  const controls = [
    h("ul.seats", {}, seats),
    h("p.note", {}, summary),
    footer(phone, "Start", hostOffers),
  ];
  const welcome =
    you.seat === null
      ? "You’re in the audience: you guess along for points"
      : "You’re in! Watch the TV";
  return {
    name: "lobby",
    line: you.menu ? "Start when all are in" : welcome,
    controls,
    full: true,
  };
}

/** @param {Phone} phone @param {number} at */
function seat({ state, you, send }, at) {
  const player = state.players[at];
  if (!player) return h("li.free", { key: at }, shape(at), "Free seat");
  const isTeam = at < state.settings.teams;
  const kind = player.kind === "phone" ? "" : player.kind;
  const swap = button(`Swap to ${player.name}`, () => send("sit", { seat: at }), { face: "Swap" });
  const detail = h("small", {}, isTeam ? counted(player.members, "player") : kind);
  return podium(state, at, detail, at === you.seat ? h("b.you", {}, "you") : isTeam && swap);
}

/** @param {Phone} phone @returns {Scene} */
export function results(phone) {
  const { state, you } = phone;
  const { players, winners, audience } = state;
  /** @param {number | null} at */
  const won = (at) => winners.includes(players[at ?? -1]?.id);
  const ranking = [...players.keys()]
    .filter((at) => players[at].status !== "vacant")
    .sort((a, b) => players[b].total - players[a].total)
    .map((at) => {
      const total = h("b", {}, money(players[at].total, state.unit));
      return podium(state, at, won(at) && h("small", {}, "winner"), total);
    });
  const [best] = audience.best;
  const controls = [
    h("ol.seats", {}, ranking),
    h("p.note", {}, best && `Audience champion: ${best.name}, ${money(best.points)}`),
    footer(
      phone,
      "Rematch",
      button("Back to the lobby", () => phone.send("lobby")),
    ),
  ];
  const [name, line] = won(you.seat) ? ["won", "You win!"] : ["over", state.line];
  return { name, line, controls, full: true };
}

/** @param {Phone} phone @param {string} label @param {Child} hostOffers */
function footer(phone, label, hostOffers) {
  const waiting = h("p.note", {}, phone.state.phase === "over" && "The host can start a rematch.");
  if (!phone.you.menu) return [waiting, row(seatButton(phone)), reactions(phone)];
  const start = button(label, () => phone.move("start"), { look: ".main.tall" });
  return [hostCall(phone) ?? row(seatButton(phone), hostOffers), row(start)];
}
