// A puzzle's photo and story, for a page that stands in for the TV.

import { photo } from "../story/photo.js";
import { h } from "../ui/dom.js";

/** @param {State} state */
export const hasStory = ({ held, story, photo }) => held && Boolean(story || photo);

/** @param {Broadcast} broadcast */
export function story({ state }) {
  const { board, category, story: told } = state;
  const words = [
    h("p.overline", {}, category),
    h("h2", { "--length": board.length }, board),
    told && h("p.tale", { dir: "auto" }, told),
  ];
  const looks = { "--length": told?.length ?? 0 };
  return h(".story-stage", looks, photo(state, true), h("", {}, words));
}

/** A photo that is the clue. @param {State} state */
export const photoClue = (state) => !state.held && photo(state);
