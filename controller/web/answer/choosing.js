// Choosing one of a few: the real phrase, a stake, a category, an author, or what gets a heart.

import { reactions } from "../screens/watch.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { face } from "../ui/frame.js";
import { t } from "../ui/words.js";
import { gain, spotlit } from "./earned.js";
import { progress } from "./progress.js";
import { strikeButton, strikeList, strikes } from "./striking.js";

const SHORT_TEXT = 10;

/** @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input */
export function choosing(phone, move, input) {
  const { state, you } = phone;
  const offers = strikes(phone);
  // The host strikes a card from beside it. Those that they cannot vote for come after.
  const options = you.choices.map((choice) => {
    const strike = offers.find(({ inputs }) => inputs[0].value === choice.id);
    const parts = [option(phone, move, input, choice), strike && strikeButton(phone, strike)];
    return h(".option-row", { key: choice.id }, parts);
  });
  const others = offers.filter(
    ({ inputs }) => !you.choices.some(({ id }) => id === inputs[0].value),
  );
  const isReveal = state.question === "bluff_reveal";
  const looks = {
    tabindex: 0,
    "data-hearts": isReveal || state.question === "wrong_answers",
    "data-short": !isReveal && you.choices.every(({ text }) => text.length <= SHORT_TEXT),
    "data-fitted": !isReveal && !others.length,
  };
  const list = h(".sheet.options", looks, options, strikeList(phone, others));
  if (isReveal) return revealing(phone, list);

  const subject = state.initials || !state.board ? state.category : state.board;
  return {
    line: [subject && h("b", {}, subject), state.line || state.instruction],
    note: state.question === "stake" ? state.lesson : [h("b.aside", {}, you.note), progress(phone)],
    controls: [gain(phone), list],
    full: true,
    calm: you.answer !== null,
  };
}

/** @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input @param {Protocol.Ballot} choice */
function option({ you, move }, { type }, { name }, { id, text, note, face: drawn }) {
  const parts = [drawn != null && face(drawn), h("span", {}, text), note && h("small", {}, note)];
  return button([text, note].filter(Boolean).join(", "), () => move(type, { [name]: id }), {
    look: ".option",
    face: parts,
    "aria-pressed": `${id === you.answer}`,
  });
}

/**
 * The TV is telling the story, so the phone stays quiet and a step behind. Nothing above the list
 * changes its height, so a bluff stays where it is as the next one joins it.
 * @param {Phone} phone @param {Child} list
 */
function revealing(phone, list) {
  const { state, you } = phone;
  const news = you.note || state.line;
  const told = h(
    "span.narration",
    {},
    spotlit(state),
    h(you.note ? "b" : "span", { key: news }, news),
  );
  const heading = h(
    "h2.hearts",
    {},
    you.choices.length ? state.instruction : t("answer.hearts_soon"),
  );
  return {
    name: "reveal",
    line: told,
    controls: [heading, list, gain(phone), reactions(phone, "heart")],
    full: true,
    calm: true,
  };
}
