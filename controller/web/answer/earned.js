// What a guest has earned: this round's points, and their honours in the finale.

import { h } from "../ui/dom.js";
import { face, isForEveryone } from "../ui/frame.js";
import { signed, t } from "../ui/words.js";

/** What this round has brought, or cost. Beside a podium's score it would only confuse. @param {Phone} phone */
export const gain = ({ state, you: { gained } }) =>
  gained !== 0 &&
  isForEveryone(state) &&
  h(
    "p.gain",
    { key: gained, role: "status", "data-paid": gained > 0 },
    h("b", {}, signed(gained)),
    " ",
    t("answer.this_round"),
  );

/** The card that the line is about. @param {State} state */
export const spotlit = ({ spotlit: text }) => text && h("span.spotlit-text", { key: text }, text);

/** The guest's award, and their place over the evening. @param {You} you */
export const honours = ({ award, evening, face: drawn }) => [
  award &&
    h(
      ".award",
      { role: "status" },
      h(".rosette", {}, face(drawn)),
      h("p", {}, h("small", {}, t("answer.your_award")), h("b", {}, award.title), award.detail),
    ),
  evening && tally(evening),
];

/** @param {Protocol.EveningPlace} evening */
function tally({ place, of: all, wins, points }) {
  const figures = [
    wins && t("answer.wins", { count: wins }),
    t("answer.points", { count: points }),
  ];
  return h(
    "p.evening",
    {},
    h("small", {}, t("answer.evening")),
    h("b", {}, t("answer.evening_place", { place, all })),
    h("span", {}, figures.filter(Boolean).join(" · ")),
  );
}
