// Confetti, and the guests' reactions floating up the edges.

import { h } from "../ui/dom.js";

/** @type {Record<string, string>} */
const REACTIONS = { heart: "❤️", laugh: "😂", wow: "😮", star: "★" };
const AFLOAT_MS = 2600;
const CONFETTI = 48;

/** Numbers from 0 to 1 that look random, and are the same at each drawing. @param {number} index */
const scatter = (index, step = 0.618) => ((index * step) % 1).toFixed(3);

const scraps = Array.from({ length: CONFETTI }, (_, index) =>
  h("i", { "--x": scatter(index), "--y": scatter(index * index, 0.377) }),
);

export const confetti = () => h(".confetti", {}, scraps);

/** @type {{number: number, kind: string, until: number}[]} */
let afloat = [];
/** @type {number | undefined} The latest that has been seen. Those in the first message are old. */
let latest;

/** @param {Broadcast} broadcast */
export function floatingReactions({ show: { reactions } }) {
  const now = Date.now();
  const fresh = reactions.filter(({ number }) => number > (latest ?? Infinity));
  latest = reactions[reactions.length - 1]?.number ?? 0;
  afloat = afloat.filter(({ until }) => until > now);
  afloat.push(...fresh.map((reaction) => ({ ...reaction, until: now + AFLOAT_MS })));
  return afloat.map(({ number, kind }) => {
    const looks = { key: number, "--x": scatter(number), "data-left": number % 2 === 1 };
    return h("span.afloat", { ...looks, "aria-hidden": "true" }, REACTIONS[kind]);
  });
}
