// What has been typed for each event and is not yet in it. It outlasts Back, a reload and a fault.

import { saved } from "../net/link.js";

const KEY = "owner.typing";

/** @type {Map<string, Owner.Typing>} */
const typing = new Map(JSON.parse(saved[KEY] ?? "[]"));

const blank = () => ({ phrase: "", category: "", clue: "", story: "", notes: "" });

/** Call `keepTyping` after changing it. @param {string} event Its id. */
export function typingFor(event) {
  const found = typing.get(event) ?? { next: blank(), unsent: [], editing: null, language: null };
  typing.set(event, found);
  return found;
}

export function keepTyping() {
  const begun = [...typing].filter(
    ([, { next, unsent, editing, language }]) =>
      Object.values(next).some(Boolean) || unsent.length || editing || language,
  );
  saved[KEY] = JSON.stringify(begun);
}
