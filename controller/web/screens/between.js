// Between games: the lobby and the results.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { face, leaders, podium } from "../ui/frame.js";
import { accept, offerButton, offered, placed } from "../ui/offers.js";
import { money, t } from "../ui/words.js";
import { reactions } from "./watch.js";

/** @param {Phone} phone @param {Child} [cards] The host's choice of game. @returns {Scene} */
export function lobby(phone, cards) {
  const { state, you } = phone;
  const seated = state.players.filter(({ kind }) => kind === "phone");
  const count = seated.reduce((sum, { members }) => sum + members, state.audience.count);
  const sheet = [
    portrait(phone, cards || state.settings.teams ? ".portrait.brief" : ".portrait"),
    state.settings.teams > 0 && h("ul.seats", {}, teams(phone)),
    cards,
    h("p.note", {}, t("page.here", { count }), " · ", state.summary),
  ];
  const line = state.settings.title || t(you.menu ? "page.start_when_ready" : "page.welcome");
  return between(phone, "lobby", line, sheet);
}

/** The guest's face, which a tap changes. @param {Phone} phone @param {string} look */
function portrait(phone, look) {
  const [offer] = offered(phone, { type: "face" });
  const shown = [face(phone.you.face), h("small", {}, t("page.another_face"))];
  return offer && button(t("page.another_face"), () => accept(phone, offer), { look, face: shown });
}

/** @param {Phone} phone */
const teams = ({ state, you }) =>
  state.players.map(({ names, members }, at) => {
    const count = members - names.length;
    const all = count ? [...names, t("page.others", { count })] : names;
    const mark = at === you.seat && h("small", {}, t("page.you"));
    return podium(state, at, mark, h("p", {}, t("page.members", { names: all })));
  });

/** The last answer, and the one score that decided the game. @param {Phone} phone @param {Answering} answers @returns {Scene} */
export function results(phone, answers) {
  const { state, you } = phone;
  const { players, winners, leaderboard } = state;
  const byPodiums = state.decided_by === "podiums";
  const ranking = [...players.keys()]
    .filter((at) => players[at].status !== "vacant")
    .sort((a, b) => players[b].total - players[a].total)
    .map((at) => {
      const { id, total } = players[at];
      const mark = winners.includes(id) && h("small", {}, t("page.winner"));
      return podium(state, at, mark, h("b", {}, money(total, state.unit)));
    });
  const sheet = [
    answers?.honours(you),
    byPodiums ? h("ol.seats", {}, ranking) : leaders(state, you),
    byPodiums && you.seat === null && h("p.note", {}, leaderboard.champion),
    state.board && [h("h2", {}, t("page.last_answer")), h("p", {}, state.board)],
    answers?.strikeList(phone),
  ];
  const [name, line] = you.won ? ["won", t("page.you_win")] : ["over", state.line];
  return between(phone, name, line, sheet);
}

/** @param {Phone} phone @param {string} name @param {string} line @param {Child} sheet */
function between(phone, name, line, sheet) {
  const main = placed(phone, "main", ".main.tall");
  // The choice of game is drawn as cards, and the face as itself.
  const side = offered(phone, { place: "side" }).filter(
    ({ key }) => key !== "settings.rules" && key !== "face",
  );
  const controls = [
    h(".sheet", { tabindex: 0 }, sheet),
    row(side.map((offer) => offerButton(phone, offer))),
    main.length ? row(main) : reactions(phone),
  ];
  return { name, line, note: phone.you.status, controls, full: true };
}
