// The puzzle: its category, its tiles and the letters called.

import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Phone} phone @param {Scene["draft"]} draft */
export function puzzle({ state, redraw }, draft) {
  const { category, clue, author, called, missed, picks } = state;
  const blanks = blanksOf(state);
  let blank = 0;
  /** @param {string} tile */
  const cell = (tile) => {
    if (tile !== "_") return h("span", { "data-tile": tile === " " ? "empty" : "shown" }, tile);
    const place = blanks[blank++];
    const onclick = () => {
      draft?.moveTo(place);
      redraw();
    };
    const look = place === draft?.cursor ? "cursor" : "blank";
    return h("span", { "data-tile": look, onclick }, draft?.letters.get(place));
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
      "p.about",
      { tabindex: 0 },
      h("span", {}, state.title),
      category && h(category.length > 30 ? "b.long" : "b", {}, category),
      clue && h("small", {}, clue),
      author && h("small", {}, t("page.author", { name: author })),
    ),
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

/** The board takes whatever height is left, and its letters follow. */
export function fitBoard() {
  /** @type {HTMLElement | null} */
  const board = document.querySelector(".board");
  board?.style.setProperty("--height", `${board.clientHeight}px`);
}

/** The places of the hidden letters. @param {State} state */
export const blanksOf = ({ board }) => [...board].flatMap((tile, at) => (tile === "_" ? [at] : []));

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
