// A puzzle's photo and story on a phone. It is fetched once the state has either.

import { row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { placed } from "../ui/offers.js";
import { reactions } from "../screens/watch.js";
import { photo } from "./photo.js";

/** The puzzle whose clue the guest has tapped, to see it larger. */
let enlarged = -1;

/** @param {Phone} phone @returns {Scene | undefined} */
export function screen(phone) {
  const { state } = phone;
  if (!state.held) return;
  const main = placed(phone, "main", ".main");
  const told = [photo(state), state.story && h("p.story", { dir: "auto" }, state.story)];
  const controls = [
    h(".sheet.told", { tabindex: 0 }, told),
    main.length ? row(main) : reactions(phone),
  ];
  const note = !main.length && state.line;
  return { name: "story", line: state.board, note, controls, full: true };
}

/** A photo that is the clue. @param {Phone} phone */
export function clue({ state, redraw }) {
  const image = !state.held && photo(state);
  const isLarge = enlarged === state.puzzle;
  const onclick = () => {
    enlarged = isLarge ? -1 : state.puzzle;
    redraw();
  };
  return image && h("button.photo-clue", { onclick, "aria-pressed": `${isLarge}` }, image);
}
