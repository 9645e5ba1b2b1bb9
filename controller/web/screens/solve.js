// Filling in the blanks: a solution on your turn, a guess, or a suggestion to a teammate.

import { room, saved } from "../net/link.js";
import { button, keys, row } from "../ui/controls.js";
import { t } from "../ui/words.js";
import { Draft } from "./draft.js";

// One draft serves them all, and outlasts a reload.
const KEPT = `${room}.draft`;
let [puzzle, letters] = JSON.parse(saved[KEPT] ?? "[]");
let draft = new Draft(letters);
/** The solutions that have been put in the draft, each only once. */
const adopted = new Set();

/** @param {State} state */
export function draftFor(state) {
  const now = `${state.game} ${state.puzzle}`;
  if (puzzle !== now) {
    [puzzle, draft] = [now, new Draft()];
    adopted.clear();
  }
  draft.follow(state);
  return draft;
}

/** Fills the blanks from a whole solution. @param {State} state @param {string} text */
export function adopt(state, text) {
  adopted.add(text);
  draft.letters = draftFor(state).fitted(text) ?? draft.letters;
  draft.moveTo(-1);
  draft.follow(state);
}

/**
 * @param {Phone} phone
 * @param {(text: string) => Promise<Reply>} submit
 * @param {{exit?: Child, label?: string, spent?: string | null}} options `spent` is not sent again.
 */
export function solving({ state, you, redraw }, submit, { exit, label, spent }) {
  draftFor(state);
  for (const text of [...you.suggestions.map(({ text }) => text).reverse(), you.guess]) {
    if (text && !adopted.has(text) && !draft.letters.size) adopt(state, text);
  }
  if (you.guess) adopted.add(you.guess);

  /** @param {() => void} change */
  const edit = (change) => {
    change();
    saved[KEPT] = JSON.stringify([puzzle, [...draft.letters]]);
    redraw();
  };
  /** @param {string} label @param {string} face @param {string} key @param {() => void} change */
  const tool = (label, face, key, change) =>
    button(label, () => edit(change), { look: ".tool", face, repeats: true, "data-key": key });
  const lockIn = async () => {
    if ((await submit(draft.fill())).ok) edit(() => draft.moveTo(draft.blanks[0]));
  };
  const disabled = draft.gaps.length > 0 || draft.fill() === spent;
  const controls = [
    keys(
      state,
      [...state.alphabet],
      (letter) => edit(() => draft.type(letter)),
      () => ({ repeats: true }),
    ),
    row(
      exit,
      tool(t("page.previous_tile"), "‹", "ARROWLEFT", () => draft.step(-1)),
      tool(t("page.next_tile"), "›", "ARROWRIGHT", () => draft.step(1)),
      tool(t("page.delete"), "⌫", "BACKSPACE", () => draft.erase()),
      button(label ?? t("page.lock_in"), lockIn, { look: ".main", disabled, "data-key": "ENTER" }),
    ),
  ];
  return { controls, draft, keys: true };
}
