// Filling in the blanks: a solution on your turn, a guess, or a suggestion to a teammate.

import { room, saved } from "../net/link.js";
import { button, keyboard, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { Draft, isTypedAs } from "./draft.js";

/** One draft serves them all, and outlasts a reload. @param {You} you */
const keptAs = ({ player }) => `${room}.solution.${player}`;
/** The puzzle and the guest that the draft belongs to. */
let subject = "";
let draft = new Draft();
/** The latest solution that this guest has given on their own turn. */
let tried = "";
/** The solutions that have been put in the draft, each only once. */
const adopted = new Set();

/** @param {Phone} phone */
export function draftFor({ state, you }) {
  const now = `${state.game} ${state.puzzle} ${you.player}`;
  if (subject !== now) {
    const [keptFor, ...kept] = JSON.parse(saved[keptAs(you)] ?? "[]");
    const [letters, given = ""] = keptFor === now ? kept : [];
    [subject, draft, tried] = [now, new Draft(letters), given];
    adopted.clear();
  }
  draft.follow(state);
  return draft;
}

/** Fills the blanks from a whole solution. @param {Phone} phone @param {string} text */
export function adopt(phone, text) {
  const letters = draftFor(phone).fitted(text);
  adopted.add(text);
  if (letters) draft.clear(letters);
  draft.resume();
}

/**
 * @param {Phone} phone
 * @param {(text: string) => Promise<Reply>} submit
 * @param {object} options
 * @param {string} [options.label]
 * @param {string | null} [options.spent] A try that is not sent again.
 * @param {boolean} [options.judged] Whether a try is judged at once. If the puzzle is still there
 * afterwards, it was wrong, and is not sent again either.
 * @param {string} [options.stakes] What there is to win. It takes the place of advice on typing.
 * @param {string} [options.warning] What the guest must know before they send it.
 */
export function solving(phone, submit, { label, spent, judged, stakes, warning }) {
  const { state, you, redraw } = phone;
  draftFor(phone);
  if (!document.querySelector(".tool")) draft.resume(); // The screen has just been opened.
  for (const text of [...you.suggestions.map(({ text }) => text).reverse(), you.guess]) {
    if (text && !adopted.has(text) && draft.fill() === state.board) adopt(phone, text);
  }
  if (you.guess) adopted.add(you.guess);

  /** @param {() => void} change */
  const edit = (change) => {
    change();
    saved[keptAs(you)] = JSON.stringify([subject, draft, tried]);
    redraw();
  };
  /** @param {string} label @param {string} face @param {string} key @param {() => void} change */
  const tool = (label, face, key, change) =>
    button(label, () => edit(change), { look: ".tool", face, "data-key": key });
  const { solution = "", spare } = draft;
  const lockIn = async () => {
    edit(() => draft.resume());
    if ((await submit(solution)).ok && judged) edit(() => (tried = solution));
  };
  const isSpent = solution && [spent, tried].includes(solution);
  // Whatever is typed after a try that is known to be spent is a new one.
  if (isSpent && !draft.blanks.includes(draft.cursor)) draft.resume();
  /** A called letter that shows can be typed, by someone who types the whole phrase. @param {string} letter */
  const looks = (letter) => ({
    disabled:
      state.called.includes(letter) && ![...state.board].some((it) => isTypedAs(it, letter)),
  });
  const controls = [
    keyboard([...state.alphabet], (letter) => edit(() => draft.type(letter)), looks),
    row(
      button(t("page.clear"), () => edit(() => draft.clear()), { look: ".back" }),
      tool(t("page.previous_tile"), "‹", "ARROWLEFT", () => draft.step(-1)),
      tool(t("page.next_tile"), "›", "ARROWRIGHT", () => draft.step(1)),
      tool(t("page.delete"), "⌫", "BACKSPACE", () => draft.erase()),
      button(label ?? t("page.lock_in"), lockIn, {
        look: ".main",
        disabled: !solution || isSpent || false,
        "data-key": "ENTER",
      }),
    ),
  ];
  const advice = draft.fill() === state.board ? t("page.whole_or_blanks") : t("page.tap_a_tile");
  const over = spare && t("page.too_many", { count: spare.length });
  const usual = stakes ? h("b.aside", {}, stakes) : h("span.advice", {}, advice);
  const note = [
    isSpent && !stakes ? t("page.tried") : over || usual,
    warning && h("small", {}, warning),
  ];
  return { controls, draft, note, keys: true };
}
