// Writing, voting and racing in any round, and what they earn. A phone fetches this once its guest
// has joined, to keep the first visit small.

import { choosing } from "./choosing.js";
import { writing } from "./writing.js";

export { gain, honours, spotlit } from "./earned.js";
export { racing } from "./racing.js";
export { strikeList, strikePuzzle } from "./striking.js";

/** A move that asks for words or for one of a few choices. @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input */
export function screen(phone, move, input) {
  const { state, you } = phone;
  // The state comes a moment before the guest's own choices.
  const mine = you.question === state.question ? you : { ...you, choices: [], answer: null };
  return (input.kind === "choice" ? choosing : writing)({ ...phone, you: mine }, move, input);
}
