// The moves that the game is waiting for, each drawn from its input. The page needs to know no
// round: only the disk, the buzzer and passing have a look of their own.

import { back, button, keys, row, vibrate } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money, t } from "../ui/words.js";
import { adopt, draftFor, solving } from "./solve.js";
import { guessButton } from "./watch.js";

const FLICK_PX = 30;
const HARDEST_FLICK_PX_PER_MS = 2;

/** @typedef {Protocol.OpenMove} Move */

/** @typedef {(phone: Phone, move: Move, input: Protocol.Input) => Omit<Scene, "name" | "line">} Asking */

/** @type {Record<string, Asking>} */
const INPUTS = {
  letter: calling,
  solution: (phone, { type }, { name }) =>
    solving(phone, (text) => phone.move(type, { [name]: text }), { judged: true }),
};

/** @param {Phone} phone */
function isAsked({ state, you }) {
  if (state.who === "everyone") return !you.sits_out && !you.compere;
  return state.who === "buzz" ? state.buzzers.includes(you.seat ?? -1) : state.turn === you.player;
}

/** @param {Phone} phone @param {Asking} other For any other input. @returns {Scene | undefined} */
export function deciding(phone, other) {
  const { state, you, panel } = phone;
  // A pick is drawn from its offer, since it can be made before the step that waits for it.
  const moves = state.moves.filter(({ type }) => type !== "pass" && type !== "pick");
  if (!moves.length || state.paused || !isAsked(phone)) return;
  if (panel === "give_up") return givingUp(phone);

  const scene = { name: `${state.step}`, line: state.instruction, aside: pass(phone) };
  // On a turn, Solve is always a tap away, because that tap also asks for more time.
  const isOnly = state.who === "everyone" || (moves.length === 1 && state.step !== "choose");
  const first = moves.find(({ input }) => input) ?? moves[0];
  const move = isOnly ? first : moves.find(({ type }) => type === panel);
  // Only in a reveal will choices come to someone who has none.
  const hasNone =
    move?.input?.kind === "choice" && you.question === state.question && !you.choices.length;
  if (hasNone && state.question !== "bluff_reveal") return;
  if (!move?.input) return { ...scene, controls: buttons(phone, moves) };
  const drawn = (INPUTS[move.input.kind] ?? other)(phone, move, move.input);
  if (!isOnly) return { name: move.type, line: labelOf(state, move), aside: back(phone), ...drawn };
  const prize = move.input.kind === "letter" && state.spin?.label;
  return { ...scene, line: [prize && h("b", {}, prize), scene.line], ...drawn };
}

/** @param {State} state @param {Move} move */
const labelOf = ({ vowel_price, unit }, { type, label }) =>
  type === "buy" ? t("page.buy_vowel_for", { price: money(vowel_price, unit) }) : label;

/** Makes a move, or opens its screen if it has something to ask. @param {Phone} phone @param {Move} move */
function begin(phone, { type, input }) {
  const { prompt } = phone.state;
  if (!input) return phone.move(type);
  if (input.kind !== "solution") return phone.open(type, "prompt");
  phone.send("typing", { prompt });
  phone.open(type, "prompt", () => phone.send("typing", { prompt, stopped: true }));
}

/** The likeliest move is large, with the rest under it. @param {Phone} phone @param {Move[]} moves */
function buttons(phone, moves) {
  const main = moves.find(({ input }) => !input) ?? moves[moves.length - 1];
  /** @param {Move} move */
  const plain = (move, look = "") =>
    button(labelOf(phone.state, move), () => begin(phone, move), {
      look,
      name: move.type,
      "data-key": move.input?.kind === "solution" && "ENTER",
    });
  const special = { spin: spinner, buzz: buzzer }[main.type];
  const others = moves.filter((move) => move !== main).map((move) => plain(move));
  return [special?.(phone) ?? plain(main, ".main.huge"), row(others, guessButton(phone, ""))];
}

/** What teammates have suggested. A tap puts a solution in the blanks. @param {Phone} phone @param {Scene} scene */
export function hints(phone, { draft }) {
  const { state, you } = phone;
  const solve = state.moves.find(({ input }) => input?.kind === "solution");
  const shown = [...you.suggestions].reverse().map(({ name, text }) => {
    const hint = t("page.hint", { name, text });
    const usable = solve && draftFor(phone).fitted(text);
    const use = () => {
      adopt(phone, text);
      if (draft) phone.redraw();
      else if (solve) begin(phone, solve);
    };
    return usable ? text !== draft?.fill() && button(hint, use) : h("span", {}, hint);
  });
  return h("p.hints", { role: "status", tabindex: 0 }, shown);
}

/** @param {Phone} phone */
function pass({ state, open, move }) {
  if (!state.actions.includes("pass")) return null;
  if (state.retries) return button(t("page.give_up"), () => open("give_up", "puzzle"));
  return button(t("page.pass"), () => move("pass"));
}

/** @param {Phone} phone @returns {Scene} */
const givingUp = (phone) => ({
  name: "give_up",
  line: t("page.give_up_prize"),
  controls: [
    button(t("page.keep_trying"), phone.back, { look: ".main.huge" }),
    row(button(t("page.give_up"), () => phone.move("pass"), { look: ".danger" })),
  ],
});

/** @param {Phone} phone @param {Move} move @param {Protocol.Input} input */
function calling({ state, you, move }, { type }, { name, letters = "" }) {
  /** @param {string} letter */
  const isVowel = (letter) => state.vowels.includes(letter);
  // Letters that have gone keep their keys, so that the others stay where they were.
  const kinds = [...letters].map(isVowel);
  const shown = [...state.alphabet].filter((letter) => kinds.includes(isVowel(letter)));
  /** @param {string} letter */
  const looks = (letter) => ({
    disabled: !letters.includes(letter),
    "data-marked": you.answer === letter || you.suggestions.some(({ text }) => text === letter),
  });
  return { controls: keys(shown, (letter) => move(type, { [name]: letter }), looks), keys: true };
}

/** @type {PointerEvent | null} */
let touch = null;

/** A tap spins it, and so does a flick, as hard as it was fast. @param {Phone} phone */
function spinner(phone) {
  return button(t("page.spin"), () => phone.move("spin"), {
    look: ".main.huge.spinner",
    face: h("span.disk", {}, h("b", {}, t("page.spin"))),
    "data-key": " ",
    onpointerdown: (/** @type {PointerEvent} */ event) => (touch = event),
    onpointerup(/** @type {PointerEvent} */ { x, y, timeStamp, target }) {
      const from = touch;
      touch = null;
      const distance = from?.target === target ? Math.hypot(x - from.x, y - from.y) : 0;
      if (!from || distance < FLICK_PX) return;
      const speed = distance / (timeStamp - from.timeStamp) / HARDEST_FLICK_PX_PER_MS;
      vibrate(20);
      phone.move("spin", { strength: Math.round(100 * Math.min(1, speed)) });
    },
  });
}

/** @param {Phone} phone */
function buzzer(phone) {
  const buzz = () => phone.move("buzz");
  return button(t("page.buzz"), buzz, {
    look: ".main.huge.buzzer",
    "data-key": " ",
    onpointerdown() {
      buzz();
      vibrate(40);
    },
  });
}
