// The fields of a puzzle being typed, which the board lays out on its tiles as it grows.

import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { request, status } from "./board.js";
import { field, longField, tiles } from "./parts.js";
import { keepTyping } from "./typing.js";

const CHECK_AFTER_MS = 200;
/** Past the board's own limits, so that pasted text gets a reason and is not cut short unseen. */
const LONGEST = 2000;

/** The last draft that was sent to be checked, and what the board last made of one. */
let asked = "";
/** @type {{typed: Owner.Typed, row: Owner.Row | null} | null} */
let checked = null;
let timer = 0;

/** @param {Owner.Typed} typed @param {string} language */
function check(typed, language) {
  const draft = { ...typed, language };
  const question = JSON.stringify(draft);
  if (question === asked) return;
  asked = question;
  clearTimeout(timer);
  if (!typed.phrase.trim()) return void (checked = null);
  timer = setTimeout(async () => {
    const { answer } = await request("check_puzzle", draft);
    if (question === asked) checked = { typed, row: answer };
    status.changed();
  }, CHECK_AFTER_MS);
}

/** @param {Owner.Typed} typed @param {string} language `isOpen` shows the story's field at once. */
export function draftFields(typed, language, { readonly = false, isOpen = false } = {}) {
  /** @param {keyof Owner.Typed} name @param {string} label @param {Props} props */
  const input = (name, label, props, kind = field) => {
    /** @param {string} text */
    const type = (text) => {
      typed[name] = text;
      keepTyping();
      check(typed, language);
    };
    return kind(label, typed[name], type, { name, maxlength: LONGEST, readonly, ...props });
  };
  check(typed, language);
  const shown = checked?.typed === typed ? checked.row : null;
  return [
    input("phrase", t("owner.phrase"), { required: true, lang: language }),
    h(
      ".preview",
      {},
      shown?.tiles.length ? tiles(shown) : !shown?.problem && h("small", {}, t("owner.preview")),
      h("p.problem", { role: "status" }, shown?.problem),
    ),
    h(".pair", {}, input("category", t("owner.category"), {}), input("clue", t("owner.clue"), {})),
    h(
      "details",
      { open: isOpen && "" },
      h("summary", {}, t("owner.story_and_notes")),
      h(
        ".pair",
        {},
        input("story", t("owner.story"), {}, longField),
        input("notes", t("owner.notes"), {}, longField),
      ),
    ),
  ];
}

/** @param {HTMLFormElement} form @param {Owner.Typed} typed @param {Partial<Owner.Typed>} texts */
export function fill(form, typed, texts) {
  Object.assign(typed, texts);
  for (const [name, text] of Object.entries(texts)) form[name].value = text;
  keepTyping();
}
