// The tables of results: guests by puzzles in one game, and guests or puzzles from game to game.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number, t } from "../ui/words.js";
import { status } from "./board.js";

const FIRST_SHOWN = 30;

/** The tables that show every row, and the guests whose answers are open. @type {Set<string>} */
const unfolded = new Set();

export const foldAll = () => unfolded.clear();

/** @param {string} key */
function flip(key) {
  if (!unfolded.delete(key)) unfolded.add(key);
  status.changed();
}

/** @param {{solved: number, played: number}} counts */
export const outOf = ({ solved, played }) =>
  played ? t("results.out_of", { solved, played }) : t("results.not_played");

/**
 * It scrolls sideways under its first column. A crowd's later rows come when they are asked for.
 * @template Item
 * @param {string} look @param {string} label @param {Child} head
 * @param {Item[]} items @param {(item: Item, at: number) => Child} line
 */
function table(look, label, head, items, line) {
  const isCut = items.length > FIRST_SHOWN + 5 && !unfolded.has(label);
  const rows = (isCut ? items.slice(0, FIRST_SHOWN) : items).map(line);
  return [
    h(
      `.marks${look}`,
      { key: label, role: "region", "aria-label": label, tabindex: 0 },
      h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
    ),
    isCut &&
      button(t("results.show_all", { count: items.length }), () => flip(label), { key: label }),
  ];
}

/** @param {Results.Attempt} attempt */
const kindOf = (attempt) =>
  !attempt ? "absent" : !attempt.solved ? "missed" : attempt.tries.length ? "slipped" : "solved";

const KINDS = {
  solved: ["✓", "results.row.solved"],
  slipped: ["✓", "results.second_try"],
  missed: ["✗", "results.row.missed"],
  absent: ["", "results.not_played"],
};

/** @param {Results.Attempt} attempt @param {number} at */
function mark(attempt, at) {
  const kind = kindOf(attempt);
  const [sign, meaning] = KINDS[kind];
  const tries = attempt?.tries.map((text) => h("small", { dir: "auto" }, text));
  const shown = h("i", { role: "img", "aria-label": t(meaning) }, sign);
  return h("td", { key: at, "data-kind": kind }, shown, tries);
}

/** @param {Results.Scorecard} card @param {Results.PlayedPuzzle[]} puzzles */
function wrongAnswers({ attempts }, puzzles) {
  const lines = attempts.flatMap((attempt, at) => {
    const kind = kindOf(attempt);
    if (kind === "solved" || !attempt) return [];
    const tries = attempt.tries.join(" / ") || h("em", {}, t("results.no_answer"));
    const phrase = h("b", { dir: "auto" }, puzzles[at].phrase);
    return h(
      "li",
      { key: at },
      h("i", { "data-kind": kind }, KINDS[kind][0]),
      phrase,
      h("bdi", {}, tries),
    );
  });
  return lines.length ? h("ol.answers", {}, lines) : h("p.answers", {}, t("results.no_slips"));
}

/** @param {Results.Report} report @param {Results.PlayedPuzzle[]} puzzles Those that were marked. */
export function guestsByPuzzles({ cards, strugglers }, puzzles) {
  /** @param {Results.PlayedPuzzle} puzzle @param {number} at */
  const heading = ({ phrase }, at) =>
    h("th", { key: at, scope: "col" }, h("i", {}, number(at + 1)), h("small", {}, phrase));
  /** @param {Results.Scorecard} card @param {number} at */
  const line = (card, at) => {
    const key = `guest ${card.name}`;
    const isOpen = unfolded.has(key);
    const face = [h("bdi", {}, card.name), h("small", {}, outOf(card))];
    // A tap anywhere on the row counts, and the button's own reaches the row too.
    const name = h("button", { type: "button", "aria-expanded": `${isOpen}` }, face);
    return [
      h(
        "tr",
        { key, "data-struggled": at < strugglers, onclick: () => flip(key) },
        h("th", { scope: "row" }, name),
        card.attempts.map(mark),
      ),
      isOpen &&
        h(
          "tr.open",
          { key },
          h("td", { colspan: puzzles.length + 1 }, wrongAnswers(card, puzzles)),
        ),
    ];
  };
  const head = h("tr", { "data-many": puzzles.length > 12 }, h("td"), puzzles.map(heading));
  const legend = Object.entries(KINDS).map(([kind, [sign, meaning]]) =>
    h("span", { key: kind }, h("i", { "data-kind": kind }, sign), t(meaning)),
  );
  return [
    h("p.note.hint", {}, t("results.grid_hint")),
    table(".by-puzzle", t("results.grid"), head, cards, line),
    h("p.legend", { "aria-hidden": "true" }, legend),
  ];
}

/**
 * @param {string} label @param {Results.Comparison["compared"]} games
 * @param {Results.Progress[]} rows @param {boolean} withTotals
 */
export function byGame(label, games, rows, withTotals) {
  const { lang } = document.documentElement;
  /** @param {Results.Comparison["compared"][0]} game */
  const heading = ({ at, replay }) => {
    const date = new Date(at);
    const time = date.toLocaleTimeString(lang, { timeStyle: "short" });
    const day = date.toLocaleDateString(lang, { day: "numeric", month: "short" });
    return h(
      "th",
      { key: at, scope: "col" },
      day,
      h("small", {}, replay ? t("results.replay") : time),
    );
  };
  /** @param {number} share @param {string} text */
  const shaded = (share, text) =>
    h("td", { "data-kind": share < 0.5 ? "missed" : share < 0.8 ? "slipped" : "solved" }, text);
  /** @param {[number, number] | null} marks */
  const cell = (marks) =>
    marks
      ? shaded(marks[0] / marks[1], outOf({ solved: marks[0], played: marks[1] }))
      : h("td", {}, "–");
  /** @param {unknown} _ @param {number} at */
  const total = (_, at) => {
    const [solved, played] = [0, 1].map((n) =>
      rows.reduce((sum, { marks }) => sum + (marks[at]?.[n] ?? 0), 0),
    );
    const share = solved / played;
    return played ? shaded(share, share.toLocaleString(lang, { style: "percent" })) : cell(null);
  };
  const head = [
    h("tr", {}, h("td"), games.map(heading)),
    withTotals &&
      h("tr.total", {}, h("th", { scope: "row" }, t("results.everyone")), games.map(total)),
  ];
  /** @param {Results.Progress} row */
  const line = ({ name, marks }) =>
    h("tr", { key: name }, h("th", { scope: "row" }, h("bdi", {}, name)), marks.map(cell));
  return [h("h2", { key: label }, label), table(".by-game", label, head, rows, line)];
}
