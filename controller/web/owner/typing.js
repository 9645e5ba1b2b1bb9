// What has been typed for each event and is not yet in it. It outlasts Back, a reload and a fault.

import { saved } from "../net/link.js";
import { status } from "./board.js";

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

/** The fields of a form that has no event yet. @param {string} form */
export function keptForm(form) {
  const key = `${KEY}.${form}`;
  /** @returns {Record<string, string | undefined>} */
  const fields = () => JSON.parse(saved[key] ?? "{}");
  return {
    /** @param {string} name */
    get: (name) => fields()[name],
    /** @param {string} name */
    setter: (name) => (/** @type {string} */ text) => {
      saved[key] = JSON.stringify({ ...fields(), [name]: text });
      status.changed();
    },
    clear: () => delete saved[key],
  };
}
