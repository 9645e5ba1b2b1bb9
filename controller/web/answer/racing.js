// A race: tiles turn by themselves, and everyone types at once.

import { solving } from "../screens/solve.js";
import { reactions, verdict } from "../screens/watch.js";
import { h } from "../ui/dom.js";
import { scores } from "../ui/frame.js";
import { offered } from "../ui/offers.js";
import { t } from "../ui/words.js";
import { gain } from "./earned.js";

/** There is nothing to do but type, so the keys are out at once. @param {Phone} phone @returns {Scene | undefined} */
export function racing(phone) {
  const { state, you, send } = phone;
  if (state.style !== "race" || state.paused || !state.board.includes("_")) return;
  const [guess] = offered(phone, { type: "guess" });
  if (!guess) return you.guess ? finished(phone) : undefined;
  /** @param {string} text */
  const submit = (text) => send("guess", { text, puzzle: state.puzzle });
  const points = state.solution_pays;
  const stakes = [
    you.note || (points && t("answer.worth_now", { points })),
    !you.guess && t("page.tries_left", { count: you.tries }),
  ]
    .filter(Boolean)
    .join(" · ");
  return {
    name: "race",
    line: verdict(phone) || state.instruction || state.line,
    ...solving(phone, submit, { spent: you.guess, warning: guess.note, stakes }),
  };
}

/** For a guest who has solved it, or has no try left. @param {Phone} phone @returns {Scene} */
function finished(phone) {
  const { state, you } = phone;
  const { solved: count, playing: all } = state.crowd;
  return {
    name: "watch",
    calm: true,
    line: you.solved ? t("page.solved") : verdict(phone),
    note: [h("b.aside", {}, you.note), t("answer.solvers", { count, all })],
    controls: [scores(state, you), gain(phone), reactions(phone)],
  };
}
