import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** How many have answered, where everyone is asked. @param {Phone} phone */
export const progress = ({ state: { who, crowd } }) =>
  who === "everyone" &&
  h("span.progress", {}, t("answer.answered", { count: crowd.picked, all: crowd.playing }));
