// What surrounds every decision: who you are, the puzzle, the scores and the timer.

import { button } from "./controls.js";
import { h } from "./dom.js";

/** @param {number} amount @param {string} [unit] */
export const money = (amount, unit) =>
  `${amount < 0 ? "−" : ""}${unit === "dollars" ? "$" : ""}${Math.abs(amount).toLocaleString("en")}`;

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Whether only totals matter. @param {State} state */
export const banked = ({ phase, event }) => phase !== "playing" || event?.kind === "standings";

/** @param {number | null} seat */
export const shape = (seat) => h("i.shape", { "data-seat": seat ?? "none" });

/** @param {Phone} phone */
export function header({ state, you, panel, open }) {
  const player = state.players[you.seat ?? -1];
  const inMenu = panel.startsWith("menu");
  const [score, below] = !player
    ? [money(you.points), "audience"]
    : !banked(state)
      ? [money(player.round_points, state.unit), `total ${money(player.total, state.unit)}`]
      : [money(player.total, state.unit), "total"];
  const tags = [player?.up ? player.name : "", you.menu ? "host" : ""].filter(Boolean);
  return h(
    "header",
    {},
    shape(you.seat),
    h(".who", {}, h("b", {}, you.name), h("small", {}, tags.join(" · "))),
    state.phase !== "lobby" &&
      h(".score", {}, h("b", { key: score }, score), h("small", {}, below)),
    button(inMenu ? "Close menu" : "Menu", () => open(inMenu ? "" : "menu"), {
      look: ".burger",
      face: inMenu ? "×" : "≡",
      "data-alert": Boolean(you.menu && (you.menu.claims.length || state.disputed)),
    }),
  );
}

/** @param {Phone} phone @param {Scene["draft"]} draft */
export function puzzle({ state, redraw }, draft) {
  const blanks = blanksOf(state);
  const category = state.category ?? "";
  let blank = 0;
  /** @param {string} tile */
  const cell = (tile) => {
    if (tile !== "_") return h("span", { "data-tile": tile === " " ? "empty" : "shown" }, tile);
    const place = blanks[blank++];
    const onclick = () => {
      if (draft) draft.cursor = place;
      redraw();
    };
    const look = place === draft?.cursor ? "cursor" : "blank";
    return h("span", { "data-tile": look, onclick }, draft?.letters.get(place));
  };
  const size = {
    "--columns": Math.max(...state.tiles.map((tiles) => [...tiles].length)),
    "--rows": state.tiles.length,
  };
  return [
    h(
      "p.category",
      {},
      h("span", {}, state.title),
      h(category.length > 30 ? "b.long" : "b", {}, category),
    ),
    h(
      ".board",
      {
        key: state.puzzle,
        role: "img",
        "aria-label": spoken(draft?.fill(state) ?? state.board),
        ...size,
      },
      state.tiles.map((tiles) => h("", {}, [...tiles].map(cell))),
    ),
    h("p.unseen", { "aria-live": "polite" }, spoken(state.board)),
  ];
}

/** The places of the hidden letters. @param {State} state */
export const blanksOf = ({ board }) => [...board].flatMap((tile, at) => (tile === "_" ? [at] : []));

/** @param {string} board */
function spoken(board) {
  /** @param {string} word */
  const spell = (word) =>
    word
      .match(/_+|./gu)
      ?.map((run) => (run[0] === "_" ? `${run.length} blank` : run))
      .join(", ");
  return `Puzzle: ${board
    .split(" ")
    .map((word) => (word.includes("_") ? spell(word) : word))
    .join(". Next word: ")}`;
}

/** @param {State} state */
export const calledLetters = ({ called, missed, picks }) =>
  h(
    "p.called",
    {},
    h("span.unseen", {}, "Called: "),
    [...new Set([...called, ...picks])].map((letter) =>
      h(missed.includes(letter) ? "s" : "b", {}, letter),
    ),
  );

/** @param {State} state @param {number} stateAt */
export function timer({ timer, paused, prompt }, stateAt) {
  if (!timer) return h(".timer");
  const left = Math.max(0, timer.left - (paused ? 0 : (Date.now() - stateAt) / 1000));
  return h(
    ".timer",
    { key: prompt, role: "timer", "data-low": left <= 5 },
    h("i", { "--left": left / timer.seconds }),
    h("b", {}, `${Math.ceil(left)}`),
  );
}

/** @param {State} state @param {number} seat @param {Child[]} details */
export function podium({ players, turn }, seat, ...details) {
  const { id, name, connected, status } = players[seat];
  return h(
    "li",
    {
      key: seat,
      "data-seat": seat,
      "data-up": id === turn,
      "data-away": !connected || status === "away",
    },
    shape(seat),
    h("b.name", {}, name),
    details,
  );
}
