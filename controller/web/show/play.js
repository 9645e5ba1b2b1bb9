// A round in play. Nothing here names a round, so one that is new is drawn from the state alone.

import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { cards } from "./cards.js";
import { disk, diskMotion, readout } from "./disk.js";
import { confetti } from "./effects.js";
import { answersIn, frontRow, solvers } from "./front_row.js";
import { announcement, headline } from "./parts.js";
import { photoClue } from "./story.js";

const WITH_DISK = /^(turns|speed|all_play)$/;
const CALLING = /^(consonant|letter|pick)$/;
const LONGEST_HEADING = 24;

/** @param {Broadcast} broadcast @param {Scene["draft"]} draft @param {() => void} [redraw] */
export function play(broadcast, draft, redraw) {
  const { state } = broadcast;
  const puzzle = state.tiles.length
    ? tileWall(state, draft, redraw)
    : h("p.plaque.lesson", {}, state.lesson);
  const isWhirling = diskMotion(broadcast) !== "still";
  return [
    celebration(broadcast),
    caption(state),
    h(
      ".arena.measured",
      { "data-whirling": isWhirling },
      !broadcast.show.cards.length && photoClue(state),
      cards(broadcast) ?? h(".puzzle", {}, puzzle, letterStrip(state)),
      !broadcast.show.cards.length && h(".wings", {}, disk(broadcast), readout(broadcast)),
      titleCard(broadcast) || votes(broadcast) || envelope(broadcast),
    ),
    h(".under", {}, worth(state), announcement(broadcast), countdown(broadcast)),
    h("p.instruction", {}, instruction(state)),
    !(state.style === "bluff" && broadcast.show.spotlight) && frontRow(broadcast),
    state.paused && h(".interruption", {}, headline(t("tv.paused"))),
  ];
}

/** A turn's line says it all, but a step that is open to everyone has more to tell. @param {State} state */
const instruction = ({ who, question, line, instruction }) =>
  who === "everyone" && !question && line && line !== instruction && instruction;

/** @param {Broadcast} broadcast */
export function playOnPhone(broadcast) {
  const { state, show } = broadcast;
  const special = cards(broadcast) || votes(broadcast) || envelope(broadcast);
  const hasDisk = WITH_DISK.test(state.style ?? "");
  const news = show.solvers.length ? solvers(broadcast) : answersIn(broadcast);
  const wings = hasDisk && h(".wings", {}, disk(broadcast), readout(broadcast) || worth(state));
  if (!special && !wings && !news) return celebration(broadcast);
  return [celebration(broadcast), h(".arena.measured", {}, special || [news, wings])];
}

/** @param {Broadcast} broadcast */
function celebration({ beat, show }) {
  const star = show.cards.find(({ id }) => id === show.spotlight);
  const wasFound = star?.kind === "truth" ? star.votes : beat === "revealed" && show.solvers.length;
  return Boolean(wasFound || /^(solved|bonus_won)$/.test(beat)) && confetti();
}

/** @param {State} state */
function caption({ title, category, clue, author }) {
  const isShort = (category ?? "").length <= LONGEST_HEADING;
  const credit = author && t("tv.written_by", { name: author });
  return [
    h(".caption", {}, h("p", {}, title), isShort && category && headline(category.toUpperCase())),
    h(
      "p.clue",
      { "data-long": `${category}${clue}`.length > 100 },
      !isShort && h("b", {}, category),
      clue,
      credit && h("small", {}, credit),
    ),
  ];
}

/** The puzzle, with the solution that this guest is typing. @param {State} state @param {Scene["draft"]} draft @param {() => void} [redraw] */
function tileWall({ tiles, board, puzzle }, draft, redraw) {
  const blanks = [...board].flatMap((tile, at) => (tile === "_" ? [at] : []));
  const typed = draft?.letters();
  /** @param {string} tile @param {number} column */
  const cell = (tile, column) => {
    if (tile === " ") return h("span", { key: column });
    if (tile !== "_")
      return h("span.turned", { key: column, "--column": column }, h("b", {}, tile));
    const place = blanks.shift() ?? 0;
    const onclick = () => {
      draft?.tap(place);
      redraw?.();
    };
    const looks = { key: column, "data-cursor": place === draft?.cursor, onclick };
    return h("span.unturned", looks, typed?.[place] && h("b", {}, typed[place]));
  };
  const columns = Math.max(...tiles.map((row) => [...row].length));
  const rows = tiles.map((row) => {
    const spare = columns - [...row].length;
    return h("", {}, [...(" ".repeat(spare / 2) + row + " ".repeat(spare / 2 + 0.5))].map(cell));
  });
  const size = { "--columns": columns, "--rows": rows.length };
  return h(".tile-wall", { key: puzzle, "aria-hidden": "true", ...size }, rows);
}

/** @param {State} state */
function letterStrip({ alphabet, called, missed, picks, style, board }) {
  if (!board) return;
  if (!WITH_DISK.test(style ?? "") && !called.length && !picks.length) return;
  /** @param {string} letter */
  const fate = (letter) =>
    missed.includes(letter) ? "missed" : [...called, ...picks].includes(letter) && "called";
  const letters = [...alphabet].map((letter) => h("b", { "data-fate": fate(letter) }, letter));
  return h("p.letter-strip", { "aria-hidden": "true", "--count": letters.length }, letters);
}

/** What a letter is worth, or else that the round is doubled. @param {State} state */
function worth({ spin, step, unit, doubled }) {
  const value = CALLING.test(step ?? "") && spin?.value;
  return h("b.worth", {}, value ? money(value, unit) : doubled && `×${number(2)}`);
}

/** @param {Broadcast} broadcast */
function countdown({ state: { timer }, secondsLeft: left }) {
  if (!timer) return h("b.countdown");
  const looks = { "--left": left / timer.seconds, "data-low": left <= 5 };
  return h("b.countdown", looks, number(Math.ceil(left)));
}

/** @param {Broadcast} broadcast */
function titleCard({ state, beat }) {
  const isSpeed = beat === "time_called";
  if (!isSpeed && beat !== "round_opened") return;
  return h(
    ".title-card",
    { key: state.puzzle },
    state.last_round && state.rounds > 1 && h("small", {}, t("tv.last_round")),
    headline((isSpeed ? t("tv.speed") : state.title).toUpperCase()),
    h("p", {}, isSpeed ? t("tv.speed_note") : state.category),
  );
}

/** What the room picked, as bars. @param {Broadcast} broadcast */
function votes({ show: { votes }, state: { alphabet } }) {
  if (!votes.length) return;
  const most = Math.max(...votes.map(({ count }) => count));
  const bars = [...votes]
    .sort((a, b) => alphabet.indexOf(a.letter) - alphabet.indexOf(b.letter))
    .map(({ letter, count, chosen }) =>
      h(
        "li",
        { "--share": count / most, "data-chosen": chosen },
        h("small", {}, number(count)),
        h("i"),
        h("b", {}, letter),
      ),
    );
  return h("ol.votes", { "--count": bars.length }, bars);
}

/** The bonus round's hidden prize, sealed and then opened. @param {Broadcast} broadcast */
function envelope({ beat, show, state }) {
  const isOpen = beat === "bonus_won" || beat === "bonus_lost";
  if (!isOpen && beat !== "envelope") return;
  const prize = h("b", {}, money(show.beat?.amount ?? 0, state.unit));
  const card = isOpen && h("p", {}, h("small", {}, t("tv.hidden_prize")), prize);
  return h(".unsealing", { "data-open": isOpen }, h(".envelope", {}, card, h("i", {}, "★")));
}
