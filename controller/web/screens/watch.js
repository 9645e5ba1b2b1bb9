// What there is to do while it is not your turn: pick, guess, suggest and react.

import { back, button, keys, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { scores, seatOf } from "../ui/frame.js";
import { accept, offered, placed } from "../ui/offers.js";
import { money, number, t } from "../ui/words.js";
import { solving } from "./solve.js";

/** @type {Record<string, string>} */
const REACTIONS = { heart: "❤️", laugh: "😂", wow: "😮", star: "★" };
const PICKS_SHOWN = 4;

/** The pick that has been tapped, until the room has answered. */
let tapped = { letter: "", occasion: "" };

/** @param {Phone} phone */
const occasionOf = ({ state, you }) => `${state.puzzle} ${state.spin_number} ${you.player}`;

/** @param {Phone} phone @param {string} type */
function offer(phone, type) {
  const { paused, turn, style } = phone.state;
  const isUp = turn === phone.you.player && style !== "all_play";
  return paused || isUp ? undefined : offered(phone, { type })[0];
}

/** @param {Phone} phone */
const picked = (phone) =>
  tapped.occasion === occasionOf(phone)
    ? tapped.letter
    : phone.you.picks.find(({ spin_number }) => spin_number === phone.state.spin_number)?.letter;

/** @param {Phone} phone */
export function guessButton(phone, look = ".main") {
  const label = t(phone.state.style === "all_play" ? "page.solve" : "page.guess");
  const open = () => phone.open("guess", "puzzle");
  return offer(phone, "guess") && button(label, open, { look, "data-key": "ENTER" });
}

/** A guess or a suggestion stays open while picks come and go. @param {Phone} phone @returns {Scene | undefined} */
export function typingAlong(phone) {
  const { state, you, panel, send, back: close } = phone;
  const { puzzle, turn, actions } = state;
  const mayBuzz = actions.includes("buzz") && state.buzzers.includes(you.seat ?? -1);
  if (!/^(guess|suggest)/.test(panel)) return;
  const chosen = !mayBuzz && offer(phone, panel.split("/")[0]);
  // Once something else has taken the screen, it must not come back by itself.
  if (!chosen) return void queueMicrotask(() => phone.leave(""));
  /** @param {string} text */
  const submit = async (text) => {
    const reply = await send(chosen.type, { text, puzzle });
    const name = seatOf(phone)?.up;
    if (reply.ok && name && panel !== "guess") phone.announce(t("page.sent_to", { name }));
    if (reply.ok) phone.leave("");
    return reply;
  };
  if (panel === "suggest") {
    const whole = button(t("page.suggest_solution"), () => phone.open("suggest/solution"));
    const looks = (/** @type {string} */ letter) => ({ disabled: state.called.includes(letter) });
    const controls = [keys([...state.alphabet], submit, looks), row(back(phone), whole)];
    return { name: "suggest", line: t("page.suggest_letter"), controls, keys: true };
  }
  if (panel !== "guess") {
    const typing = solving(phone, submit, { label: t("page.suggest") });
    return { name: "suggest", line: t("page.suggest_solution"), aside: back(phone), ...typing };
  }
  const mayPick = offer(phone, "pick") && !picked(phone);
  const waiting =
    turn === you.player && actions.length ? t("page.spin") : mayPick && t("page.pick_now");
  return {
    name: "guess",
    line: t(state.style === "all_play" ? "page.tries_left" : "page.secret_guess", {
      count: you.tries,
    }),
    aside: waiting ? button(waiting, close, { look: ".nudge", "data-key": "ESCAPE" }) : back(phone),
    ...solving(phone, submit, { spent: you.guess, warning: chosen.note }),
  };
}

/** @param {Phone} phone @param {boolean} up Whether it is between two decisions of this guest's. @param {Answering} answers @returns {Scene} */
export function watching(phone, up, answers) {
  const { state, you } = phone;
  const isOver = !state.board.includes("_");
  const aside = !isOver && answers?.strikePuzzle(phone);
  const suggest =
    offer(phone, "suggest") && button(t("page.suggest"), () => phone.open("suggest", "puzzle"));
  const main = placed(phone, "main", ".main");
  const pick = offer(phone, "pick");
  if (pick && !up) return { ...picking(phone, pick, row(guessButton(phone, ""), suggest)), aside };

  const whirling = state.event?.kind === "spun" && !state.paused;
  const cards = isOver && answers?.strikeList(phone);
  const middle = whirling ? h(".whirl", {}, h(".disk")) : scores(state, you);
  const controls = [
    cards ? h(".sheet", { tabindex: 0 }, middle, cards) : middle,
    (isOver && answers?.gain(phone)) || earnings(phone),
    !up && !cards && reactions(phone),
    // The last row is the same while picking, so that a tap on it is never taken for a letter.
    !up && row(placed(phone, "side"), suggest, guessButton(phone), main),
  ];
  const buzzing = state.actions.includes("buzz") && t("page.who_will_buzz");
  const line = state.paused ? t("page.paused") : buzzing || state.line;
  // Until its first letter, a round is new to some of the room.
  const isNew = state.event?.kind === "round_opened" || (!isOver && !state.called.length);
  const lesson = !up && isNew && state.twist !== "your_choice" && state.lesson;
  const note = you.status || privateNote(phone) || lesson;
  return { name: "watch", line: [answers?.spotlit(state), line], note, aside, controls };
}

/** @param {Phone} phone */
const privateNote = ({ you }) => you.note && h("b.aside", {}, you.note);

/** @param {Phone} phone @param {Offer} pick @param {Child} others @returns {Scene} */
function picking(phone, pick, others) {
  const { alphabet, vowels, pickable, spin_number, style, spin, unit } = phone.state;
  const letter = picked(phone);
  /** @param {string} letter */
  const press = async (letter) => {
    const mine = (tapped = { letter, occasion: occasionOf(phone) });
    const { ok } = await accept(phone, pick, { letter, spin_number });
    if (!ok) mine.occasion = "";
    phone.redraw();
  };
  const letters = [...alphabet].filter((each) => style === "all_play" || !vowels.includes(each));
  /** @param {string} key */
  const looks = (key) => ({
    disabled: !pickable.includes(key),
    "aria-pressed": `${key === letter}`,
    "data-unpaid": Boolean(whyUnpaid(phone, key)),
  });
  const pays = phone.state.pick_pays > 0 && t("page.pick_pays", { points: phone.state.pick_pays });
  const twist = phone.state.twist === "lone_wolf" && h("b.aside", {}, phone.state.lesson);
  const ask = t(style === "all_play" ? "page.pick_letter" : "page.pick_along");
  return {
    name: "pick",
    keys: true,
    line: [
      spin?.value ? `${money(spin.value, unit)} · ` : "",
      letter ? t("page.picked", { letter }) : ask,
    ],
    note: whyUnpaid(phone, letter) || privateNote(phone) || twist || h("span.advice", {}, pays),
    controls: [earnings(phone), keys(letters, press, looks), others],
  };
}

/** Why picking this letter would earn nothing, if so. @param {Phone} phone */
function whyUnpaid({ state, you }, letter = "") {
  const earlier = you.picks.filter(({ spin_number }) => spin_number !== state.spin_number);
  if (you.solved) return t("page.unpaid_solved");
  if (letter && state.vowels.includes(letter)) return t("page.unpaid_vowel");
  return earlier.some((pick) => pick.letter === letter) && t("page.unpaid_repeat");
}

/** What this puzzle has earned so far. @param {Phone} phone */
function earnings(phone) {
  const { picks } = phone.you;
  const chips = picks.slice(-PICKS_SHOWN).map(({ letter, spin_number, earned }) => {
    const amount = earned === null ? "?" : `+${number(earned)}`;
    return h("span", { key: spin_number, "data-paid": Boolean(earned) }, `${letter} ${amount}`);
  });
  return h(
    ".earnings",
    { role: "status" },
    h("p.verdict", { "data-paid": phone.you.solved || Boolean(phone.you.earned) }, verdict(phone)),
    h("p.chips", {}, chips),
  );
}

/** @param {Phone} phone */
export function verdict({ state, you: { earned, solved, wrong, guess, tries: count } }) {
  if (earned) return t("page.you_got_it", { points: earned });
  if (solved) return t("page.solved");
  if (wrong && state.board.includes("_"))
    return count ? t("page.wrong", { count }) : t("page.wrong_and_out");
  if (wrong || earned === 0) return t("page.not_this_time");
  return guess && t("page.locked_in", { count });
}

/** @param {Phone} phone @param {string} [but] One that would be mistaken for something else. */
export function reactions(phone, but) {
  const [react] = offered(phone, { type: "react" });
  const buttons = react?.inputs[0].choices?.map(
    ({ value, label }) =>
      value !== but &&
      button(label, () => accept(phone, react, { reaction: value }), { face: REACTIONS[value] }),
  );
  return h(".row.reactions", {}, buttons);
}
