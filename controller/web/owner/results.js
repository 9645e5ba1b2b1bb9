// Finished games: all of them, and each in full.

import { saved } from "../net/link.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money, number, t } from "../ui/words.js";
import { act, ask, download } from "./board.js";
import { careful, link, when } from "./parts.js";

const OPEN_GAME = "owner.game";

/** @type {Owner.Games | null} */
let all = null;
/** @type {(Owner.Result & {name: string}) | null} */
let opened = null;
let phase = "";

/** @param {string | null} name One game, or all of them. @param {string} file */
function downloader(name, file) {
  // Where numbers are written with a comma, a spreadsheet expects semicolons between cells.
  const separator = (1.5).toLocaleString().includes(",") ? ";" : ",";
  const save = () => download(`${file}.csv`, act("download_results", { name, separator }));
  return button(t(name ? "owner.download" : "owner.download_all"), save, { look: ".main" });
}

/** @type {Owner.Page} */
export const games = {
  async enter({ state }) {
    phase = state.phase;
    all = (await ask("get_results")) ?? all;
  },
  title: () => t("owner.results"),
  body(phone) {
    if (phone.state.phase !== phase) games.enter(phone);
    if (!all) return null;
    /** @param {string} name */
    const open = (name) => {
      saved[OPEN_GAME] = name;
      opened = null;
      phone.open("owner/results/game");
    };
    const removeAll = async () => (all = (await act("delete_results", { name: null })) ?? all);
    /** @param {Owner.Games["games"][0]} game */
    const listed = ({ name, at, title, complete, winners }) => {
      const won = winners.length ? t("owner.won_by", { names: winners }) : "";
      const heading = title ? t("owner.titled_game", { title, when: when(at) }) : when(at);
      return link(heading, complete ? won : t("owner.unfinished"), () => open(name), name);
    };
    return [
      all.games.length ? all.games.map(listed) : h("p.note.hint", {}, t("owner.no_results")),
      all.unreadable > 0 && h("p.problem", {}, t("owner.unreadable", { count: all.unreadable })),
      all.games.length + all.unreadable > 0 &&
        careful(t("owner.delete_all"), t("owner.delete_all_sure"), removeAll),
    ];
  },
  actions: () => Boolean(all?.games.length) && downloader(null, t("owner.results")),
};

/** @type {Owner.Page} */
export const result = {
  async enter() {
    const name = saved[OPEN_GAME];
    const found = await ask("get_result", { name });
    opened = found && { ...found, name };
  },
  title: () => opened?.game.title || t("owner.results"),
  body(phone) {
    if (!opened) return null;
    const { name, at, game } = opened;
    const remove = async () =>
      (await act("delete_results", { name })) && phone.leave("owner/results");
    const podiums = [...game.players]
      .sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total)
      .map((p) => score(p.name, p.members.join(", "), money(p.total, game.unit), p.won));
    const guests = game.guests.map((g) => score(g.name, g.team ?? "", number(g.points), false));
    const played = game.puzzles.map((puzzle) => solving(puzzle));
    return [
      h("p.note.hint", {}, when(at), !game.complete && ` · ${t("owner.unfinished")}`),
      h(
        ".report",
        {},
        h(
          "section",
          {},
          podiums.length > 0 && [h("h2", {}, t("owner.podiums")), h("ol.box", {}, podiums)],
          h("h2", {}, t("owner.guests")),
          h("ol.box", {}, guests),
        ),
        h("section", {}, h("h2", {}, t("owner.played")), played),
      ),
      careful(t("owner.delete_game"), t("owner.delete_game_sure"), remove),
    ];
  },
  actions: () =>
    opened &&
    downloader(opened.name, `${opened.game.title || t("owner.results")} ${opened.at.slice(0, 10)}`),
};

/** @param {string} name @param {string} note @param {string} amount @param {boolean} won */
const score = (name, note, amount, won) =>
  h(
    "li.scored",
    { "data-won": won },
    h("span", {}, h("bdi", {}, name), h("small", {}, note)),
    h("b", {}, amount),
  );

/** @param {Owner.Played} puzzle */
function solving({ phrase, category, clue, author, solvers, outcome, missed }) {
  const about = [category, clue, author && t("owner.written_by", { name: author })];
  const ending = {
    solved: t("owner.solved_by", { count: solvers.length }),
    unsolved: t("owner.row.unsolved"),
    skipped: t("owner.row.skipped"),
    unfinished: t("owner.row.unfinished"),
  }[outcome];
  const heading = [
    h("span", {}, h("b", {}, phrase), h("small", {}, about.filter(Boolean).join(" · "))),
    h("em", { "data-outcome": outcome }, ending),
  ];
  const names = [
    ...solvers.map(({ name, hidden }) =>
      score(name, "", t("owner.hidden", { percent: hidden }), false),
    ),
    ...missed.map(({ name, tries }) =>
      score(name, tries.join(" / "), t("owner.row.missed"), false),
    ),
  ];
  if (!names.length) return h(".box", {}, h(".scored", {}, heading));
  return h("details.box", {}, h("summary.scored", {}, heading), h("ol", {}, names));
}
