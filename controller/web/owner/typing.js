// What has been typed for each list and is not yet in it. It outlasts Back, a reload and a fault.

import { saved } from "../net/link.js";

const KEY = "owner.typing";

/** @type {Map<string, Owner.Typing>} */
const typing = new Map(JSON.parse(saved[KEY] ?? "[]"));

const blank = () => ({ phrase: "", category: "", clue: "" });

/** Call `keepTyping` after changing it. @param {string} list */
export function typingFor(list) {
  const found = typing.get(list) ?? { next: blank(), unsent: [], editing: null, language: null };
  typing.set(list, found);
  return found;
}

export function keepTyping() {
  const begun = [...typing].filter(
    ([, { next, unsent, editing, language }]) =>
      next.phrase || next.category || next.clue || unsent.length || editing || language,
  );
  saved[KEY] = JSON.stringify(begun);
}

/** @param {string} list @param {string | null} to Its new name, or null if it was deleted. */
export function moveTyping(list, to) {
  const moved = typingFor(list);
  typing.delete(list);
  if (to) typing.set(to, moved);
  keepTyping();
}
