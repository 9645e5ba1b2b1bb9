// What there is to do while someone else is up, and between games.

import { back, button, keys, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { banked, counted, money, podium, shape } from "../ui/frame.js";
import { solving } from "./solve.js";

const SEATS = 4;
const REACTIONS = { heart: "❤️", laugh: "😂", wow: "😮", star: "⭐" };

/** @param {Phone} phone @returns {Scene} */
export function watching(phone) {
  const { state, you, panel, open, send } = phone;
  const player = state.players[you.seat ?? -1];
  const unsolved = state.board.includes("_");
  const canGuess = unsolved && you.tries > 0;
  const canSuggest = unsolved && player?.members > 1 && player.id !== you.player;
  /** @param {string} text */
  const suggest = async (text) => {
    const reply = await send("suggest", { text });
    if (reply.ok) phone.announce(`Sent to ${player.up}`);
    open("");
    return reply;
  };

  if (canGuess && panel === "puzzle/guess") {
    return solving(phone, "Your secret guess", back(phone), (text) => send("guess", { text }));
  }
  if (canSuggest && panel === "puzzle/solution") {
    return solving(phone, "Suggest a solution", back(phone), suggest, "Suggest");
  }
  if (canSuggest && panel === "puzzle/letter") {
    const controls = [keys(phone, [...state.alphabet], suggest), row(back(phone))];
    return { name: "suggest", line: "Suggest a letter", controls };
  }
  const offers = row(
    canGuess && button("Guess", () => open("puzzle/guess"), { look: ".main" }),
    canSuggest && [
      button("Suggest a letter", () => open("puzzle/letter"), { look: ".main" }),
      button("Suggest a solution", () => open("puzzle/solution"), { look: ".main" }),
    ],
    seatButton(phone),
  );
  const whirling = state.event?.kind === "spun" && !state.paused;
  const controls = [
    hostCall(phone) ?? (whirling ? h(".whirl", {}, h(".disk")) : scores(state)),
    h("p.note", {}, standing(phone)),
    offers,
    reactions(phone),
  ];
  const buzzing = state.actions.includes("buzz");
  const line = state.paused ? "Paused" : buzzing ? "Who will buzz first?" : state.line;
  return { name: "watch", line, controls };
}

/** @param {State} state */
function scores(state) {
  const podiums = state.players.map(({ round_points, total, status }, seat) => {
    const [now, all] = [round_points, total].map((amount) => money(amount, state.unit));
    const shown = banked(state)
      ? h("b", {}, all)
      : [h("b", {}, now), h("small", {}, `total ${all}`)];
    return status !== "vacant" && podium(state, seat, shown);
  });
  return h("ul.seats.scores", {}, podiums);
}

/** @param {Phone} phone */
function standing({ state, you }) {
  const player = state.players[you.seat ?? -1];
  if (you.earned !== null)
    return you.earned ? `You got it! +${money(you.earned)}` : "Not this time.";
  if (you.guess) return `${counted(you.tries, "guess", "guesses")} left · locked in ${you.guess}`;
  if (!player) return you.tries ? "The sooner you guess, the more you score." : "";
  if (player.status === "waiting") return "You play from the next round.";
  if (player.locked_out) return "You are out of this toss-up.";
  const tokens = player.free_spins ? [counted(player.free_spins, "Free Spin")] : [];
  const next = player.up && player.id === you.player ? ["You play for your team"] : [];
  return [...next, ...tokens, ...player.prizes].join(" · ");
}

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

/** @param {State} state */
const hasRoom = ({ players, settings }) =>
  settings.teams > 0 || players.filter(({ status }) => status !== "vacant").length < SEATS;

/** @param {Phone} phone */
function seatButton({ state, you, send }) {
  if (you.role !== "audience") return null;
  const over = state.phase === "over";
  if (state.settings.teams && !over) return button("Join a team", () => send("sit"));
  if (you.queued) return button("Leave the queue", () => send("stand"));
  return button(hasRoom(state) && !over ? "Take a seat" : "Queue for a seat", () => send("sit"));
}

/** What is waiting for the host's word. @param {Phone} phone */
export function hostCall({ state, you, send }) {
  if (!you.menu) return null;
  const [claim] = you.menu.claims;
  /** @param {string} question @param {Child[]} answers */
  const ask = (question, ...answers) => h(".ask", { key: question }, h("p", {}, question), answers);
  if (claim) {
    const { player, name } = claim;
    const deny = button("Deny", () => send("deny", { player }));
    const approve = button("Approve", () => send("approve", { player }), { look: ".main" });
    return ask(`Move ${name} to a new phone?`, deny, approve);
  }
  const resume = state.paused && button("Resume", () => send("resume"), { look: ".main" });
  const accept = button("Accept", () => send("accept"));
  if (state.disputed) return ask(`Only misspelt? ${state.disputed}`, accept, resume);
  return resume ? ask("The game waits for you.", resume) : null;
}

/** @param {Phone} phone */
function reactions({ send }) {
  const buttons = Object.entries(REACTIONS).map(([reaction, face]) =>
    button(reaction, () => send("react", { reaction }), { face }),
  );
  return h(".row.reactions", {}, buttons);
}
