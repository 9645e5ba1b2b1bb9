// Filling in the blanks: a contestant's solution, a teammate's suggestion or the audience's guess.

import { room, saved } from "../net/link.js";
import { button, keys, row } from "../ui/controls.js";
import { blanksOf } from "../ui/frame.js";

/** Letters are kept by their place in the phrase, so they stay put as other tiles turn. */
export class Draft {
  /** @param {number} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** @type {Map<number, string>} */
    this.letters = new Map();
    this.cursor = 0;
  }

  /** @param {State} state */
  fill({ board }) {
    return [...board].map((tile, at) => (tile === "_" && this.letters.get(at)) || tile).join("");
  }

  /** @param {string} letter */
  type(letter) {
    if (this.cursor < Infinity) this.letters.set(this.cursor++, letter);
  }

  /** @param {number[]} blanks */
  erase(blanks) {
    if (!this.letters.has(this.cursor))
      this.cursor = blanks.filter((at) => at < this.cursor).pop() ?? 0;
    this.letters.delete(this.cursor);
  }
}

// What is typed outlasts a reload.
const KEPT = `${room}.draft`;
const [puzzle, letters] = JSON.parse(saved[KEPT] ?? "[-1]");
let draft = new Draft(puzzle);
draft.letters = new Map(letters);
draft.cursor = Infinity;
const keep = () => (saved[KEPT] = JSON.stringify([draft.puzzle, [...draft.letters]]));

/** Starts from a teammate's solution, if nothing is typed yet. @param {Phone} phone */
export function adoptSuggestion({ state, you }) {
  const fits = you.suggestions.filter(({ text }) => text.length === state.board.length).pop();
  if (!fits || (draft.puzzle === state.puzzle && draft.letters.size)) return;
  draft = new Draft(state.puzzle);
  for (const at of blanksOf(state)) draft.letters.set(at, [...fits.text][at]);
  draft.cursor = Infinity;
}

/**
 * @param {Phone} phone
 * @param {string} line
 * @param {Child} exit The button that leads away.
 * @param {(text: string) => Promise<Reply>} submit
 * @returns {Scene}
 */
export function solving(phone, line, exit, submit, label = "Lock it in") {
  const { state } = phone;
  if (draft.puzzle !== state.puzzle) draft = new Draft(state.puzzle);
  const blanks = blanksOf(state);
  const unfilled = blanks.find((at) => !draft.letters.has(at));
  draft.cursor = blanks.find((at) => at >= draft.cursor) ?? unfilled ?? Infinity;

  /** @param {string} letter */
  const type = (letter) => {
    draft.type(letter);
    keep();
    phone.redraw();
  };
  const erase = () => {
    draft.erase(blanks);
    keep();
    phone.redraw();
  };
  const lockIn = async () => {
    if (!(await submit(draft.fill(state))).ok) return;
    draft = new Draft(state.puzzle);
    keep();
    phone.open("");
  };
  const controls = [
    keys(phone, [...state.alphabet], type, true),
    row(
      exit,
      button(label, lockIn, {
        look: ".main",
        disabled: unfilled !== undefined,
        "data-key": "ENTER",
      }),
      button("Delete", erase, {
        look: ".erase",
        face: "⌫",
        repeats: true,
        "data-key": "BACKSPACE",
      }),
    ),
  ];
  return { name: "solve", line, controls, draft };
}
