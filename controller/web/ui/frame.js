// What surrounds every decision: who you are, the puzzle, the scores and the timer.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { money, number, t } from "./words.js";

const USUAL_TEXT_PX = 17;
/** The screen for which the size of the text was last chosen. */
let fitted = "";

/** Whether only totals matter. @param {State} state */
const banked = ({ phase, event, style }) =>
  phase !== "playing" || event?.kind === "standings" || style === "buzz" || style === "bonus";

/** Whether everyone plays the round, for the leaderboard. @param {State} state */
export const isForEveryone = ({ phase, style }) =>
  phase === "playing" && /^(all_play|bluff|race)$/.test(`${style}`);

/** @param {number | null | undefined} seat */
export const shape = (seat) => h("i.shape", { "data-seat": seat ?? "none" });

/** @param {number} number */
export const face = (number) => h("img.face", { key: number, src: `faces/${number}.svg`, alt: "" });

/** The guest's seat, while seats matter. @param {Phone} phone */
export const seatOf = ({ state, you }) =>
  (state.phase === "over" ? state.decided_by === "podiums" : state.podiums)
    ? state.players[you.seat ?? -1]
    : undefined;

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
  if (isForEveryone(state)) total += round_points; // These points cannot be lost.
  const [now, amount] = [round_points, total].map((each) => money(each, state.unit));
  if (banked(state) || isForEveryone(state))
    return h(".score", {}, h("b", { key: amount }, amount));
  return h(".score", {}, h("b", { key: now }, now), h("small", {}, t("page.total", { amount })));
}

/** A new game closes it for a guest, who would miss the start. @param {Phone} phone */
export const openMenu = ({ you, open }, page = "menu") => open(page, you.menu ? null : "game");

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
    !you.compere && face(you.face),
    seat && shape(you.seat),
    h(
      ".who",
      {},
      h("b", {}, you.name),
      h("small", {}, tags.join(" · ") || (!scored && you.menu && t("page.host"))),
    ),
    scored && (seat ? score(state, seat) : points),
    button(
      t(inMenu ? "page.close_menu" : "page.menu"),
      () => (inMenu ? open("") : openMenu(phone)),
      {
        look: ".burger",
        face: inMenu ? "×" : "≡",
      },
    ),
  );
}

/** @param {Phone} phone */
export function timer({ state: { timer, prompt }, secondsLeft: left }) {
  if (!timer) return h(".timer");
  return h(
    ".timer",
    { key: prompt, role: "timer", "data-low": left <= 5 },
    h("i", { "--left": left / timer.seconds }),
    h("b", {}, number(Math.ceil(left))),
  );
}

/** @param {State} state @param {number} seat @param {Child[]} details */
export function podium({ players, turn }, seat, ...details) {
  const { id, name, connected, status, face: drawn } = players[seat];
  const away =
    status !== "vacant" && (!connected || status === "away") && h("small", {}, t("page.away"));
  const looks = { key: seat, "data-seat": seat, "data-up": id === turn, "data-status": status };
  return h(
    "li",
    looks,
    drawn !== null && face(drawn),
    shape(seat),
    h("b.name", {}, name),
    away,
    details,
  );
}

/** The podiums, or the top of the leaderboard while they do not matter. @param {State} state @param {You} you */
export function scores(state, you) {
  const podiums = state.players.map(
    (player, seat) => player.status !== "vacant" && podium(state, seat, score(state, player)),
  );
  return state.podiums ? h("ul.seats.scores", {}, podiums) : leaders(state, you);
}

/** @param {State} state @param {You} you */
export function leaders({ leaderboard: { best } }, you) {
  const rows = best.map(({ name, points, face: drawn }) => {
    const place = best.filter((other) => other.points > points).length + 1;
    const cells = [h("small", {}, t("page.place", { place })), face(drawn), h("b.name", {}, name)];
    return h(
      "li",
      { key: name, "data-mine": name === you.name },
      cells,
      h("b", {}, number(points)),
    );
  });
  return h("ol.seats.leaders", {}, rows);
}

/** @param {State} state */
export const about = ({ title, category, clue, author, round_kind }) =>
  h(
    `${category}${clue}`.length > 120 ? "p.about.wordy" : "p.about",
    { tabindex: 0 },
    h("span", {}, title),
    // A small phone has no room for that round's name as well as its prompt.
    round_kind !== "about_us" && category && h(category.length > 30 ? "b.long" : "b", {}, category),
    clue && h("small", {}, clue),
    author && h("small", {}, t("page.author", { name: author })),
  );

/** @param {Phone} phone @param {Scene["draft"]} draft */
export function puzzle({ state, redraw }, draft) {
  const { called, missed, picks } = state;
  const blanks = blanksOf(state);
  const [letters, cursor] = [draft?.letters(), draft?.cursor];
  let blank = 0;
  /** @param {string} tile */
  const cell = (tile) => {
    if (tile !== "_") return h("span", { "data-tile": tile === " " ? "empty" : "shown" }, tile);
    const place = blanks[blank++];
    const onclick = () => {
      draft?.tap(place);
      redraw();
    };
    const look = place === cursor ? "cursor" : "blank";
    return h("span", { "data-tile": look, onclick }, letters?.[place]);
  };
  // The TV's empty rows and margins are left out, to make the tiles larger.
  const lines = state.tiles.map((tiles) => tiles.trim()).filter(Boolean);
  const columns = Math.max(7, ...lines.map((line) => [...line].length));
  const rows = lines.map((line) => {
    const spare = columns - [...line].length;
    return h("", {}, [...(" ".repeat(spare / 2) + line + " ".repeat(spare / 2 + 0.5))].map(cell));
  });
  const looks = { key: state.puzzle, "--columns": columns };
  return [
    h(
      ".board",
      { role: "img", "aria-label": spoken(draft?.fill() ?? state.board), ...looks },
      rows,
    ),
    h("p.unseen", { "aria-live": "polite" }, spoken(state.board)),
    h(
      "p.called",
      {},
      h("span.unseen", {}, t("page.called")),
      [...new Set([...called, ...picks])].map((letter) =>
        h(missed.includes(letter) ? "s" : "b", {}, letter),
      ),
    ),
  ];
}

/**
 * Text is as large as the phone asks, short of pushing the controls off the screen. The board then
 * takes whatever height is left, and its letters follow.
 */
export function fit() {
  const root = document.documentElement;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const screen = `${main.dataset.scene} ${innerWidth} ${innerHeight}`;
  if (screen !== fitted) root.style.fontSize = "";
  fitted = screen;
  const boxes = [main, ...main.querySelectorAll(".about, [data-fitted]")];
  let size = parseFloat(getComputedStyle(root).fontSize);
  while (size > USUAL_TEXT_PX && boxes.some((box) => box.scrollHeight > box.clientHeight)) {
    size = Math.max(USUAL_TEXT_PX, size * 0.85);
    root.style.fontSize = `${size}px`;
  }
  /** @type {HTMLElement | null} */
  const board = document.querySelector(".board");
  board?.style.setProperty("--height", `${board.clientHeight}px`);
}

/** The places of the hidden letters. @param {State} state */
const blanksOf = ({ board }) => [...board].flatMap((tile, at) => (tile === "_" ? [at] : []));

/** @param {string} board */
function spoken(board) {
  /** @param {string} word */
  const spell = (word) =>
    word
      .match(/_+|./gu)
      ?.map((run) => (run[0] === "_" ? t("page.blanks", { count: run.length }) : run))
      .join(", ");
  const words = board.split(" ").map((word) => (word.includes("_") ? spell(word) : word));
  return t("page.puzzle", { words: words.join(`. ${t("page.next_word")} `) });
}
