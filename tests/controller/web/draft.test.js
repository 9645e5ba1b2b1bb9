// How typing fills the blanks. Run by test_tools.py.

import assert from "node:assert/strict";
import test from "node:test";

import { Draft } from "../../../controller/web/screens/draft.js";

/** A digit taps that tile, # deletes, ! clears, < and > move the cursor, and . is a try. */
function typed(board, keys, { called = "", vowels = "AEIOU", draft = new Draft() } = {}) {
  draft.follow({ board, called: [...called], vowels });
  for (const key of keys) {
    if (/\d/.test(key)) draft.tap(Number(key));
    else if (key === "#") draft.erase();
    else if (key === "!") draft.clear();
    else if (key === ".") draft.resume();
    else if ("<>".includes(key)) draft.step(key === "<" ? -1 : 1);
    else draft.type(key);
  }
  return draft;
}

const SHARPS = "______ ___ _____";
const BETTER = "______ ____ ____ _____";
const LATE = "BETTER LATE THAN NEVER";
const FRENCH = { vowels: "AEIOUY" };
const CASES = {
  "after a wrong try, typing starts afresh": [BETTER, "BETTERLUCKTHANNEVER.BETTERL", "BETTER L___ ____ _____"],
  "after a wrong try, Delete starts at the end": [BETTER, "BETTERLUCKTHANNEVER.##", "BETTER LUCK THAN NEV__"],
  "a solution typed in full wins, wherever the cursor was": [BETTER, "BETTERLUCKTHANNEVER.#BETTERLATETHANNEVER", LATE],
  "a wrong word is typed over": [BETTER, "BETTERLUCKTHANNEVER.8ATE", LATE],
  "a letter that was left out is inserted": [BETTER, "BETERLATETHANNEVER3T", LATE],
  "so it is if the rest is typed again": [BETTER, "BETERLATETHANNEVER3TERLATETHANNEVER", LATE],
  "Delete closes up over a letter too many": [BETTER, "BETTTERLATETHANNEVER3#", LATE],
  "a second tap makes a gap": [SHARPS, "SHRPS22A", "SHARPS ___ _____"],
  "a second tap on a gap closes it": [SHARPS, "SHHARP2#2", "SHARP_ ___ _____"],
  "Delete after a correction erases the correction": [SHARPS, "SHQRPS2X#", "SH_RPS ___ _____"],
  "Delete on a tapped tile erases that tile": [SHARPS, "SHQRPS2#A", "SHARPS ___ _____"],
  "Delete goes on backwards, over spaces": [SHARPS, "SHARPSAN###", "SHARP_ ___ _____"],
  "Delete with nothing typed does nothing": ["___", "##A", "A__"],
  "Clear starts again": ["____", "COL1!WA", "WA__"],
  "the arrows reach any tile, and wrap": ["_O_E", "HM<P>R", "ROPE"],
  "after a break, typing goes on at the first gap": [SHARPS, "SHQRPS2A.AN", "SHARPS AN_ _____"],
  "a stray key changes nothing": ["_ ____ __ ___ _____", "APAIROFOLDSHOESD", "A PAIR OF OLD SHOES"],
  "not even in a word that French would join": ["________", "CANOEINGD", "CANOEING"],
  "the whole phrase goes over a toss-up's tiles": ["__AR___G ____", "BOARDINGPASS", "BOARDING PASS"],
  "and looks right all the way": ["__AR___G ____", "BOARDINGP", "BOARDING P___"],
  "so do only its blanks": ["__AR___G ____", "BODINPASS", "BOARDING PASS"],
  "a called letter finds its tile after one left out": ["_E__E_", "BETER", "BET_ER", { called: "E" }],
  "a shown tile is typed without its accent": ["__È__ Œ__", "CREMEOUF", "CRÈME ŒUF"],
  "in French, OE may be one tile": ["____ __ ____", "COEURDELION", "COUR DE LION", FRENCH],
  "also when that tile shows": ["_Œ__", "SOEUR", "SŒUR", { ...FRENCH, called: "O" }],
  "but only where it has to be": ["__R___", "POEUX", "POREUX", { ...FRENCH, called: "R" }],
};

for (const [name, [board, keys, wanted, options]] of Object.entries(CASES)) {
  test(name, () => assert.equal(typed(board, keys, options).fill(), wanted));
}

test("letters that the board has ruled out leave the draft", () => {
  const draft = typed("____", "COLT");
  assert.equal(typed("_O__", "", { draft, called: "OT" }).fill(), "COL_");
  assert.equal(typed("_O__", ".D", { draft, called: "OT" }).solution, "COLD");
});

test("a whole solution fits whatever its case and punctuation, if its length does", () => {
  const draft = typed("_'_ 2 _O_", "");
  assert.deepEqual(Object.values(draft.fitted("im 2 hot!")), [..."IMHT"]);
  assert.equal(draft.fitted("I'm too hot"), undefined);
});

/** Random puzzles, of few letters so that a key often matches a tile that it was not meant for. */
function* puzzles(count) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const letter = () => "AEOTSUN"[below(7)];
  const several = (most, make) => Array.from({ length: 1 + below(most) }, make);
  while (count) {
    const phrase = several(4, () => several(6, letter).join("")).join([" ", "-", "' "][below(3)]);
    const called = below(2) ? several(3, letter).join("") : "";
    const shows = (tile) => (called ? called.includes(tile) : !below(3));
    const board = phrase.replace(/\w/g, (tile) => (shows(tile) ? tile : "_"));
    const whole = phrase.replace(/\W/g, "");
    const blanks = [...phrase].filter((_, at) => board[at] === "_").join("");
    const noise = () => several(25, () => (below(3) ? letter() : "0123456789#<>."[below(14)])).join("");
    if (blanks && count--) yield { phrase, board, called, whole, blanks, below, letter, noise };
  }
}

/** Checks that these keys give the phrase, for each of many puzzles. */
const always = (name, keysFor) =>
  test(name, () => {
    for (const puzzle of puzzles(400)) {
      const { phrase, board, called } = puzzle;
      for (const keys of keysFor(puzzle)) {
        assert.equal(typed(board, keys, { called }).solution, phrase, `${board}, ${called}: ${keys}`);
      }
    }
  });

always("the whole phrase, or only the blanks, gives the phrase", ({ whole, blanks }) => [whole, blanks]);

always("so it does after anything at all and Clear", ({ whole, blanks, noise }) =>
  [whole, blanks].map((keys) => `${noise()}!${keys}`),
);

always("so it does after a wrong try", ({ whole, blanks }) =>
  [whole, blanks].map((keys) => `${"X".repeat(blanks.length)}.${keys}`),
);

always("so it does with slips that are deleted at once", ({ whole, blanks, below, letter }) =>
  [whole, blanks].map((keys) => keys.replace(/./g, (key) => (below(4) ? key : `${letter()}#${key}`))),
);

always("where letters are called, any of those on show may be typed", ({ whole, called, below }) =>
  called ? [whole.replace(/./g, (key) => (called.includes(key) && below(2) ? "" : key))] : [],
);

test("a letter left out, doubled or mistyped is put right with one tap and one key", () => {
  for (const { phrase, below } of puzzles(400)) {
    const board = phrase.replace(/\w/g, "_");
    const keys = phrase.replace(/\W/g, "");
    const nth = below(keys.length);
    for (const [slip, cure] of [["", keys[nth]], [keys[nth].repeat(2), "#"], ["X", keys[nth]]]) {
      const draft = typed(board, keys.slice(0, nth) + slip + keys.slice(nth + 1));
      draft.tap(draft.blanks[nth]);
      assert.equal(typed(board, cure, { draft }).solution, phrase, `${phrase}: ${nth}, ${slip}`);
    }
  }
});

test("the whole phrase comes out right while tiles turn, and across a reload", () => {
  for (let { phrase, board, whole, below } of puzzles(400)) {
    let draft = new Draft();
    for (const key of whole) {
      const at = below(phrase.length);
      board = board.slice(0, at) + phrase[at] + board.slice(at + 1);
      if (!board.includes("_")) break;
      draft = new Draft(JSON.parse(JSON.stringify(typed(board, key, { draft }))));
    }
    if (board.includes("_")) assert.equal(draft.solution, phrase, board);
  }
});

test("someone who types only the blanks is not thrown by a tile that turns under their finger", () => {
  const board = "_E__E_ L___ __A_ __V__";
  const { blanks } = typed(board, "");
  for (const turning of blanks) {
    const after = board.slice(0, turning) + LATE[turning] + board.slice(turning + 1);
    for (const notices of [true, false]) {
      const draft = typed(board, "");
      for (const at of blanks) {
        typed(at < turning ? board : after, at === turning && notices ? "" : LATE[at], { draft });
      }
      assert.equal(draft.solution, LATE, `${turning}, ${notices}`);
    }
  }
});
