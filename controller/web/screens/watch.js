// What there is to do while someone else is up, and between games.

import { back, button, keys, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money, podium, shape } from "../ui/frame.js";
import { solving } from "./solve.js";

const SEATS = [0, 1, 2, 3];
const REACTIONS = { heart: "❤️", laugh: "😂", wow: "😮", star: "⭐" };

/** @param {Phone} phone @returns {Scene} */
export function watching(phone) {
  const { state, you, panel, open, send } = phone;
  const player = state.players[you.seat ?? -1];
  const unsolved = state.board.includes("_");
  const canGuess = unsolved && you.role === "audience" && you.tries > 0;
  const canSuggest = unsolved && player?.members > 1 && player.id !== you.player;
  /** @param {string} text */
  const suggest = (text) => send("suggest", { text });

  if (canGuess && panel === "puzzle/guess") {
    return solving(phone, "Your secret guess", back(phone), (text) => send("guess", { text }));
  }
  if (canSuggest && panel === "puzzle/solution") {
    return solving(phone, `A solution for ${player.up}`, back(phone), suggest, "Suggest");
  }
  if (canSuggest && panel === "puzzle/letter") {
    const letters = keys(phone, [...state.alphabet], (letter) =>
      suggest(letter).then(() => open("")),
    );
    return {
      name: "suggest",
      line: `A letter for ${player.up}`,
      controls: [letters, row(back(phone))],
    };
  }
  const offers = [
    canGuess && button("Guess", () => open("puzzle/guess"), { look: ".main" }),
    canSuggest && [
      button("Suggest a letter", () => open("puzzle/letter"), { look: ".main" }),
      button("Suggest a solution", () => open("puzzle/solution"), { look: ".main" }),
    ],
    seatButton(phone),
  ];
  const controls = [
    state.event?.kind === "spun" ? h(".whirl", {}, h(".disk")) : scores(state),
    h("p.note", {}, standing(phone)),
    hostCall(phone) ?? row(offers),
    reactions(phone),
  ];
  return { name: "watch", line: state.line, controls };
}

/** @param {State} state */
const scores = (state) =>
  h(
    "ul.seats.scores",
    {},
    state.players.map(
      ({ round_points, total, status }, seat) =>
        status !== "vacant" &&
        podium(
          state,
          seat,
          h("b", {}, money(round_points, state.unit)),
          h("small", {}, money(total, state.unit)),
        ),
    ),
  );

/** @param {Phone} phone */
function standing({ state, you }) {
  const player = state.players[you.seat ?? -1];
  if (player?.status === "waiting") return "You play from the next round.";
  if (player?.locked_out) return "You are out of this toss-up.";
  if (player) return [...player.prizes, ...Array(player.free_spins).fill("Free Spin")].join(" · ");
  if (you.earned !== null)
    return you.earned ? `You got it! +${money(you.earned)}` : "Not this time.";
  const tries = `${you.tries} ${you.tries === 1 ? "try" : "tries"} left`;
  return you.guess ? `${tries} · locked in ${you.guess}` : `Guess early to score more · ${tries}`;
}

/** @param {Phone} phone @returns {Scene} */
export function lobby(phone) {
  const { state, you, send } = phone;
  const { teams, rules, rounds } = state.settings;
  const seats = SEATS.slice(0, teams || 4).map((seat) => {
    const player = state.players[seat];
    if (!player || player.status === "vacant")
      return h("li.free", { key: seat }, shape(seat), "Free seat");
    const mine = seat === you.seat;
    const swap = () => send("sit", { seat });
    return podium(
      state,
      seat,
      h("small", {}, teams ? `${player.members} in` : player.kind === "phone" ? "" : player.kind),
      mine
        ? h("small", {}, "you")
        : teams > 0 && button(`Swap to ${player.name}`, swap, { face: "Swap" }),
    );
  });
  const { count } = state.audience;
  const controls = [
    h("ul.seats", {}, seats),
    h(
      "p.note",
      {},
      `${rules} rules · ${rounds} round${rounds > 1 ? "s" : ""}`,
      count > 0 && ` · ${count} watching`,
    ),
    hostCall(phone) ??
      row(
        seatButton(phone),
        you.menu && [
          button("Settings", () => phone.open("menu/Settings")),
          count > 0 && !teams
            ? button("Play in teams", () => send("settings", { teams: 2 }))
            : !teams &&
              hasRoom(state) &&
              button("Add a bot", () => send("add_bot", { level: "medium" })),
        ],
      ),
    you.menu
      ? row(button("Start", () => phone.move("start"), { look: ".main.tall" }))
      : reactions(phone),
  ];
  const line = you.menu
    ? "Start when everyone is in"
    : you.seat === null
      ? "You’re in the audience"
      : "You’re in!";
  return { name: "lobby", line, controls, full: true };
}

/** @param {Phone} phone @returns {Scene} */
export function results(phone) {
  const { state, you } = phone;
  const { players, winners, audience } = state;
  const order = [...players.keys()]
    .filter((seat) => players[seat].status !== "vacant")
    .sort((a, b) => players[b].total - players[a].total);
  /** @param {number | null} seat */
  const won = (seat) => winners.includes(players[seat ?? -1]?.id);
  const [champion] = audience.best;
  const controls = [
    h(
      "ol.seats",
      {},
      order.map((seat) =>
        podium(
          state,
          seat,
          won(seat) && h("small", {}, "winner"),
          h("b", {}, money(players[seat].total, state.unit)),
        ),
      ),
    ),
    h("p.note", {}, champion && `Audience champion: ${champion.name}, ${money(champion.points)}`),
    hostCall(phone) ??
      row(seatButton(phone), you.menu && button("Back to the lobby", () => phone.send("lobby"))),
    you.menu
      ? row(button("Rematch", () => phone.move("start"), { look: ".main.tall" }))
      : reactions(phone),
  ];
  return {
    name: won(you.seat) ? "won" : "over",
    line: won(you.seat) ? "You win!" : state.line,
    controls,
    full: true,
  };
}

/** @param {State} state */
const hasRoom = ({ players, settings }) =>
  settings.teams > 0 || players.filter(({ status }) => status !== "vacant").length < SEATS.length;

/** @param {Phone} phone */
function seatButton({ state, you, send }) {
  if (you.role !== "audience") return null;
  if (you.queued) return button("Leave the queue", () => send("stand"));
  return button(hasRoom(state) ? "Take a seat" : "Queue for a seat", () => send("sit"));
}

/** What is waiting for the host's word. @param {Phone} phone */
export function hostCall({ state, you, send }) {
  if (!you.menu) return null;
  const [claim] = you.menu.claims;
  /** @param {string} question @param {Child[]} answers */
  const ask = (question, ...answers) => h(".ask", { key: question }, h("p", {}, question), answers);
  if (claim) {
    const { player, name } = claim;
    return ask(
      `Move ${name} to a new phone?`,
      button("Deny", () => send("deny", { player })),
      button("Approve", () => send("approve", { player }), { look: ".main" }),
    );
  }
  if (state.disputed)
    return ask(
      `Only misspelt? ${state.disputed}`,
      button("Accept", () => send("accept")),
    );
  return state.paused ? row(button("Resume", () => send("resume"), { look: ".main" })) : null;
}

/** @param {Phone} phone */
const reactions = ({ send }) =>
  h(
    ".row.reactions",
    {},
    Object.entries(REACTIONS).map(([reaction, face]) =>
      button(reaction, () => send("react", { reaction }), { face }),
    ),
  );
