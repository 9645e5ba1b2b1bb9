// The disk. The page is not told where it will stop, so it whirls until the result comes.

import { h } from "../ui/dom.js";
import { money, t } from "../ui/words.js";

const PLAIN_PAINTS = ["gold", "sky", "red", "green", "orange", "lilac"];
/** A plain landing's beat is over before the disk has settled and been read. */
const LINGER_MS = 2400;
const LONGEST_STACK = 5;

/** @type {{beat?: Protocol.ShownBeat, wedge: number, until: number}} */
let landing = { wedge: 1, until: 0 };

/** @param {Broadcast} broadcast */
export function followDisk({ state: { spin }, show: { beat, disk } }) {
  if (beat?.wedge != null) {
    if (beat.number === landing.beat?.number) return;
    landing = { beat, wedge: beat.wedge, until: Date.now() + LINGER_MS };
  } else if (beat) {
    landing.until = 0;
  } else if (spin) {
    // A page that slept through the landing must not point at another value.
    const label = spin.label.toUpperCase() || `${spin.value}`;
    const wedge = disk.findIndex((each) => each.label === label);
    if (wedge >= 0 && disk[landing.wedge]?.label !== label) landing = { wedge, until: 0 };
  }
}

/** @param {Broadcast} broadcast @returns {"turning" | "landed" | "still"} */
export function diskMotion({ beat, show }) {
  if (beat === "spun") return "turning";
  return show.beat?.wedge != null || Date.now() < landing.until ? "landed" : "still";
}

/** @param {Protocol.ShownWedge} wedge @param {number} index */
function coloursOf({ colours }, index) {
  const [paint, ink] = colours ?? [PLAIN_PAINTS[index % PLAIN_PAINTS.length], "ink"];
  return { "--paint": `var(--${paint}, var(--gold))`, "--print": `var(--${ink}, var(--ink))` };
}

/** @param {Protocol.ShownWedge} wedge @param {number} index */
function slice(wedge, index) {
  const letters = [...wedge.label];
  const looks = {
    ...coloursOf(wedge, index),
    "--index": index,
    "--length": letters.length,
  };
  const label =
    letters.length > LONGEST_STACK
      ? h("span", {}, wedge.label)
      : letters.map((letter, at) => h("b", { "--nth": at }, letter));
  return h(".wedge", looks, label);
}

/** @param {Broadcast} broadcast */
export function disk(broadcast) {
  const wedges = broadcast.show.disk;
  const looks = {
    "aria-hidden": "true",
    "data-motion": diskMotion(broadcast),
    "--count": wedges.length,
    "--stop": landing.wedge,
    // Half a wedge's width at the rim, as a share of the radius.
    "--spread": Math.tan(Math.PI / Math.max(wedges.length, 3)).toFixed(4),
  };
  const face = h(".wedges", {}, wedges.map(slice));
  return h(".big-disk", looks, face, h(".hub", {}, "★"), h(".pointer"));
}

/** What the disk has stopped on, in letters that can be read across a room. @param {Broadcast} broadcast */
export function readout(broadcast) {
  const { state, show } = broadcast;
  const { beat, wedge: index } = landing;
  const wedge = show.disk[index];
  if (!beat || !wedge || diskMotion(broadcast) !== "landed") return;
  const label = wedge.colours ? wedge.label : money(Number(wedge.label), state.unit);
  const text = beat.kind === "respin" ? t("tv.spin_again") : label;
  const looks = { key: beat.number, ...coloursOf(wedge, index), "--length": [...text].length };
  const lost = beat.amount ? h("small", {}, money(-beat.amount, state.unit)) : null;
  return h("p.readout", looks, text, lost);
}
