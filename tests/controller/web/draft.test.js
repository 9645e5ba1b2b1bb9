// How typing fills the blanks. Run by test_tools.py.

import assert from "node:assert/strict";
import test from "node:test";

import { Draft } from "../../../controller/web/screens/draft.js";

/** In `keys`, a digit taps that tile, # deletes, and < and > move the cursor. */
function typed(board, keys, draft = new Draft()) {
  draft.follow({ board, called: [] });
  for (const key of keys) {
    if (/\d/.test(key)) draft.moveTo(Number(key));
    else if (key === "#") draft.erase();
    else if ("<>".includes(key)) draft.step(key === "<" ? -1 : 1);
    else draft.type(key);
    draft.follow({ board, called: [] });
  }
  return draft;
}

const SHARPS = "______ ___ _____";
const CASES = {
  "after a correction, typing goes on at the first empty tile": [SHARPS, "SHQRPS2AAN", "SHARPS AN_ _____"],
  "Delete after a correction erases the correction": [SHARPS, "SHQRPS2X#", "SH_RPS ___ _____"],
  "Delete on a tapped tile erases that tile": [SHARPS, "SHQRPS2#A", "SHARPS ___ _____"],
  "Delete goes on backwards, over spaces": [SHARPS, "SHARPSAN###", "SHARP_ ___ _____"],
  "Delete with nothing typed does nothing": ["___", "##A", "A__"],
  "the arrows reach any tile, and wrap": ["_O_E", "HM<P>>>R", "ROPE"],
  "a full draft is typed over from the tile that was tapped": ["____", "COLD1AR", "CARD"],
  "a letter too many changes nothing": ["___", "CATS", "CAT"],
  "OE may be one tile": ["____ __ ____", "COEURDELION", "CŒUR DE LION"],
  "an OE before U is the likelier one": ["____ ____", "NOELSOEUR", "NOEL SŒUR"],
  "a key that bounces does not join an OE": ["_____", "SHOESS", "SHOES"],
};

for (const [name, [board, keys, wanted]] of Object.entries(CASES)) {
  test(name, () => assert.equal(typed(board, keys).fill(), wanted));
}

test("letters that the board has ruled out leave the draft", () => {
  const draft = typed("____", "COLT");
  draft.follow({ board: "_O__", called: ["O", "T"] });
  assert.equal(draft.fill(), "COL_");
  assert.equal(typed("_O__", "D", draft).fill(), "COLD");
});

test("a whole solution fits whatever its case and punctuation, if its length does", () => {
  const draft = typed("_'_ 2 _O_", "");
  assert.deepEqual([...draft.fitted("im 2 hot!").values()], [..."IMHT"]);
  assert.equal(draft.fitted("I'm too hot"), null);
});
