// A puzzle being typed, which the board lays out on its tiles as it grows.

import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { request, status } from "./board.js";
import { field, tiles } from "./parts.js";

const CHECK_AFTER_MS = 200;
/** Past the board's own limits, so that pasted text gets a reason and is not cut short unseen. */
const LONGEST = 1000;

export class Draft {
  /** @param {Owner.Row | null} row The puzzle to change, or null for a new one. */
  constructor(row = null) {
    this.typed = {
      phrase: row?.phrase ?? "",
      category: row?.category ?? "",
      clue: row?.clue ?? "",
    };
    this.checked = row;
    this.timer = 0;
  }

  /** Changes what the form holds. @param {HTMLFormElement} form @param {Partial<Owner.Typed>} typed */
  fill(form, typed) {
    Object.assign(this.typed, typed);
    this.checked = null;
    for (const [name, text] of Object.entries(typed)) form[name].value = text;
  }

  /** @param {string} language */
  fields(language) {
    /** @param {keyof Owner.Typed} name @param {string} label @param {Props} props */
    const input = (name, label, props) =>
      field(label, this.typed[name], (text) => this.type(name, text, language), {
        name,
        maxlength: LONGEST,
        ...props,
      });
    const shown = this.typed.phrase.trim() ? this.checked : null;
    return [
      input("phrase", t("owner.phrase"), { required: true, lang: language }),
      input("category", t("owner.category"), {}),
      input("clue", t("owner.clue"), {}),
      h(
        ".preview",
        {},
        shown?.tiles.length ? tiles(shown) : !shown?.problem && h("small", {}, t("owner.preview")),
        h("p.problem", { role: "status" }, shown?.problem),
      ),
    ];
  }

  /** @param {keyof Owner.Typed} name @param {string} text @param {string} language */
  type(name, text, language) {
    this.typed[name] = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      const asked = JSON.stringify(this.typed);
      const { answer } = await request("check_puzzle", { ...this.typed, language });
      if (asked === JSON.stringify(this.typed)) this.checked = answer;
      status.changed();
    }, CHECK_AFTER_MS);
  }
}
