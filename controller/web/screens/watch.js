// What there is to do while someone else is up.

import { back, button, keys, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { banked, counted, money, podium } from "../ui/frame.js";
import { solving } from "./solve.js";

export const SEATS = 4;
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

/** @param {State} state */
export const hasRoom = ({ players, settings }) =>
  settings.teams > 0 || players.filter(({ status }) => status !== "vacant").length < SEATS;

/** @param {Phone} phone */
export function seatButton({ state, you, send }) {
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
export function reactions({ send }) {
  const buttons = Object.entries(REACTIONS).map(([reaction, face]) =>
    button(reaction, () => send("react", { reaction }), { face }),
  );
  return h(".row.reactions", {}, buttons);
}
