// Finished games: all of them, each in full, and an event's from week to week.

import { saved } from "../net/link.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { act, ask, download } from "./board.js";
import { dress } from "./dress.js";
import { careful, link, when } from "./parts.js";
import { byGame, foldAll, guestsByPuzzles, outOf } from "./scorecards.js";

const [OPEN_GAME, OPEN_EVENT] = ["owner.game", "owner.games_of"];

/** @type {Results.Listing | null} */
let all = null;
/** @type {(Results.Report & {name: string}) | null} */
let opened = null;
/** @type {Results.Comparison | null} */
let compared = null;
let phase = "";

/** @param {string} type @param {object} [fields] */
async function load(type, fields) {
  foldAll();
  const [answer] = await Promise.all([ask(type, fields), dress("results")]);
  return answer;
}

/** @param {Phone} phone @param {string} event Its id. */
function showResultsOf(phone, event) {
  saved[OPEN_EVENT] = event;
  compared = null;
  phone.open("owner/results/weeks");
}

/** @param {string | null} name One game, or all of them. @param {string} file */
function downloader(name, file) {
  const save = () => download(`${file}.xlsx`, act("download_results", { name }));
  return button(t(name ? "results.download" : "results.download_all"), save);
}

/** @param {{at: string, complete: boolean, replay: boolean}} game */
const facts = ({ at, complete, replay }) => [
  when(at),
  replay && t("results.replay"),
  !complete && t("results.unfinished"),
];

/** @param {unknown[]} parts */
const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** @param {Phone} phone @param {Results.Summary[]} games */
function listed(phone, games) {
  if (!games.length) return h("p.note.hint", {}, t("results.none"));
  return games.map((game) => {
    const open = () => {
      saved[OPEN_GAME] = game.name;
      opened = null;
      phone.open(`${phone.panel}/game`);
    };
    const won = game.winners.length > 0 && t("results.won_by", { names: game.winners });
    const [heading, ...rest] = [game.title, ...facts(game), won].filter(Boolean);
    return link(`${heading}`, dotted(rest), open, game.name);
  });
}

/** @type {Owner.Page} */
export const games = {
  async enter({ state }) {
    phase = state.phase;
    all = (await load("get_results")) ?? all;
  },
  title: () => t("owner.results"),
  body(phone) {
    if (phone.state.phase !== phase) games.enter(phone);
    if (!all) return null;
    const removeAll = async () => (all = (await act("delete_results", { name: null })) ?? all);
    return [
      listed(phone, all.games),
      all.unreadable > 0 && h("p.problem", {}, t("results.unreadable", { count: all.unreadable })),
      all.games.length + all.unreadable > 0 &&
        careful(t("results.delete_all"), t("results.delete_all_sure"), removeAll),
    ];
  },
  actions: () => Boolean(all?.games.length) && downloader(null, t("owner.results")),
};

/** @type {Owner.Page} */
export const weeks = {
  async enter() {
    compared = await load("compare_results", { event: saved[OPEN_EVENT] ?? "" });
  },
  title: () => compared?.games[0]?.title || t("owner.results"),
  body: (phone) =>
    compared && [
      compared.compared.length > 1 && [
        byGame(t("results.weeks"), compared.compared, compared.guests, true),
        byGame(t("results.played"), compared.compared, compared.puzzles, false),
        h("h2", {}, t("results.games")),
      ],
      listed(phone, compared.games),
    ],
};

/** @type {Owner.Page} */
export const result = {
  async enter() {
    const name = saved[OPEN_GAME];
    const found = await load("get_result", { name });
    opened = found && { ...found, name };
  },
  title: () => opened?.game.event || opened?.game.title || t("owner.results"),
  isWide: () => (opened?.game.puzzles.length ?? 0) > 8,
  body(phone) {
    if (!opened) return null;
    const { name, at, game, cards, strugglers, games_of_event: count } = opened;
    const marked = game.puzzles.filter(({ outcome }) => outcome.endsWith("solved"));
    const remove = async () => (await act("delete_results", { name })) && phone.back();
    const compare = () => showResultsOf(phone, game.event_id ?? "");
    /** @param {Results.Scorecard} card */
    const struggler = (card) =>
      h(
        "li",
        {},
        h("bdi", {}, card.name),
        h("b", {}, t("results.solved_of", { solved: card.solved, played: card.played })),
      );
    return [
      h("p.note.hint", {}, dotted(facts({ at, ...game }))),
      strugglers > 0 && [
        h("h2", {}, t("results.strugglers")),
        h("ol.strugglers", {}, cards.slice(0, strugglers).map(struggler)),
      ],
      h(
        ".next-steps",
        {},
        opened.missed > 0 && replayer(phone, name, opened.missed, marked.length),
        count > 1 && link(t("results.weeks"), t("results.weeks_note", { count }), compare),
      ),
      marked.length > 0 &&
        cards.length > 0 && [h("h2", {}, t("results.grid")), guestsByPuzzles(opened, marked)],
      h(
        ".report",
        {},
        h(
          "section",
          {},
          h("h2", {}, t("results.played")),
          game.puzzles.map((puzzle) => solving(puzzle, marked.indexOf(puzzle))),
        ),
        h("section", {}, scores(game)),
      ),
      careful(t("results.delete_game"), t("results.delete_game_sure"), remove),
    ];
  },
  actions: (phone) =>
    opened && downloader(opened.name, `${result.title(phone)} ${opened.at.slice(0, 10)}`),
};

/** @param {Phone} phone @param {string} name @param {number} missed @param {number} total */
function replayer(phone, name, missed, total) {
  const replay = async () => (await act("replay_missed", { name })) && phone.leave("");
  const note = h("small", {}, t("results.again_note", { missed, total }));
  return button(t("results.again"), replay, {
    look: ".main",
    face: [t("results.again"), note],
    "aria-label": null,
  });
}

/** @param {string} name @param {string} note @param {string} amount @param {boolean} won */
const score = (name, note, amount, won = false) =>
  h(
    "li.scored",
    { "data-won": won },
    h("span", {}, h("bdi", {}, name), h("small", {}, note)),
    h("b", {}, amount),
  );

/** @param {Results.Report["game"]} game */
function scores({ players, guests, unit }) {
  const podiums = [...players]
    .sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total)
    .map((p) => score(p.name, p.members.join(", "), money(p.total, unit), p.won));
  const points = guests.map((g) => score(g.name, g.team ?? "", number(g.points)));
  return [
    podiums.length > 0 && [h("h2", {}, t("results.podiums")), h("ol.box", {}, podiums)],
    h(
      "details.box",
      { open: guests.length <= 12 },
      h("summary", {}, t("results.guests")),
      h("ol", {}, points),
    ),
  ];
}

/** @param {Results.PlayedPuzzle} puzzle @param {number} at Its column in the grid, or -1. */
function solving({ phrase, category, clue, author, solvers, outcome, missed }, at) {
  const about = dotted([category, clue, author && t("results.written_by", { name: author })]);
  const counts = { solved: solvers.length, played: solvers.length + missed.length };
  const ending = at >= 0 && counts.played ? `✓ ${outOf(counts)}` : t(`results.row.${outcome}`);
  const wasHard = outcome === "unsolved" || missed.length > solvers.length;
  const heading = [
    h("span.number", {}, at >= 0 && number(at + 1)),
    h("span", {}, h("b", {}, phrase), h("small", {}, about)),
    h("em", { "data-outcome": wasHard ? "unsolved" : outcome }, ending),
  ];
  /** @param {{name: string, tries: string[]}[]} guests @param {string} kind */
  const named = (guests, kind) =>
    guests.map(({ name, tries }) => score(name, tries.join(" / "), t(`results.row.${kind}`)));
  const names = [...named(missed, "missed"), ...named(solvers, "solved")];
  if (!names.length) return h(".box", {}, h(".scored.played", {}, heading));
  return h("details.box", {}, h("summary.scored.played", {}, heading), h("ol", {}, names));
}
