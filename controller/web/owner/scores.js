// A kiosk's high scores, and striking names from them.

import { h } from "../ui/dom.js";
import { number, t } from "../ui/words.js";
import { act, ask } from "./board.js";
import { careful } from "./parts.js";

/** @type {Owner.HighScores | null} */
let tables = null;

/** @param {string | null} name One name, or all of them. */
const strike = async (name) => (tables = (await act("strike_high_scores", { name })) ?? tables);

/** @type {Owner.Page} */
export const highScores = {
  async enter() {
    tables = (await ask("get_high_scores")) ?? tables;
  },
  title: () => t("owner.scores"),
  body() {
    if (!tables) return null;
    if (!tables.ever.length) return h("p.note.hint", {}, t("owner.no_scores"));
    /** @type {Set<string>} */
    const listed = new Set();
    /** A name has its button only once, since it is struck from every table. @param {Owner.HighScore} score */
    const row = ({ name, points }) => {
      const first = !listed.has(name);
      listed.add(name);
      const question = t("owner.strike_sure", { name });
      return h(
        "li",
        { key: name },
        h(".scored", {}, h("span", {}, h("bdi", {}, name)), h("b", {}, number(points))),
        first && careful(t("owner.strike", { name }), question, () => strike(name)),
      );
    };
    /** @param {string} heading @param {Owner.HighScore[]} scores */
    const table = (heading, scores) =>
      scores.length > 0 && [h("h2", {}, heading), h("ol.box", {}, scores.map(row))];
    return [
      table(t("owner.scores_today"), tables.today),
      table(t("owner.scores_week"), tables.week),
      table(t("owner.scores_ever"), tables.ever),
      careful(t("owner.clear_scores"), t("owner.clear_scores_sure"), () => strike(null)),
    ];
  },
};
