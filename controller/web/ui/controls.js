// Buttons and letter keys, for thumbs and for a hardware keyboard.

import { h } from "./dom.js";
import { isStray, noteTap } from "./guard.js";
import { t } from "./words.js";

const KEYS_ACROSS = 10;

/** @param {VibratePattern} pattern */
export const vibrate = (pattern) => navigator.vibrate?.(pattern);

/**
 * @param {string} label
 * @param {() => unknown} press
 * @param {Props & {look?: string, face?: Child}} options
 */
export function button(label, press, { look = "", face, ...props } = {}) {
  const onclick = () => {
    vibrate(8);
    press();
  };
  const named = { key: label, type: "button", "aria-label": face && label, onclick, ...props };
  return h(`button${look}`, named, face ?? label);
}

/** @param {Child[]} buttons */
export const row = (...buttons) => h(".row", {}, buttons);

/** @param {{back: () => void}} phone */
export const back = (phone) =>
  button(t("page.back"), () => phone.back(), { look: ".back", "data-key": "ESCAPE" });

/** @param {string} label @param {boolean} on @param {() => void} flip */
export const toggle = (label, on, flip) =>
  button(label, flip, { look: ".item", role: "switch", "aria-checked": `${on}` });

/** @typedef {(letter: string) => unknown} Press */
/** @typedef {(letter: string) => Props} Looks */

/** @param {string[]} letters @param {Press} press @param {Looks} looks */
const keysFor = (letters, press, looks) =>
  letters.map((letter) =>
    button(letter, () => press(letter), { look: ".key", "data-key": letter, ...looks(letter) }),
  );

/** Large keys in order, for choosing one letter. @param {string[]} letters @param {Press} press @param {Looks} looks */
export function keys(letters, press, looks) {
  const { length } = letters;
  // A whole alphabet has seven columns only where that saves a row. Vowels have three.
  const columns = length > 30 || (length > 24 && length < 29) ? 7 : length > 9 ? 6 : 3;
  const size = { "--columns": columns, "--rows": Math.ceil(length / columns) };
  return h(".keys", size, keysFor(letters, press, looks));
}

/** The layout that thumbs know, for typing words, if the alphabet fits it. @param {string[]} letters @param {Press} press @param {Looks} looks */
export function keyboard(letters, press, looks) {
  const layout = t("page.keyboard");
  const rows = layout.split(" ").map((line) => [...line].filter((it) => letters.includes(it)));
  rows[rows.length - 1].push(...letters.filter((letter) => !layout.includes(letter)));
  if (rows.some(({ length }) => length > KEYS_ACROSS)) return keys(letters, press, looks);
  const lines = rows.map((line) => h("", {}, keysFor(line, press, looks)));
  return h(".keys.keyboard", { "--columns": KEYS_ACROSS }, lines);
}

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const name = event.key?.toUpperCase();
  const native = /^(ENTER| )$/.test(name)
    ? "button, input, select, textarea"
    : "input, select, textarea";
  if (!name || event.metaKey || (event.ctrlKey && !event.altKey) || target.matches(native)) return;
  const buttons = [...document.querySelectorAll("button")];
  /** @param {string} key */
  const find = (key) => buttons.find(({ dataset }) => dataset.key === key);
  const found = find(name) ?? find(name.normalize("NFD").replace(/\p{M}/gu, ""));
  noteTap(event);
  if (!found) return;
  event.preventDefault();
  if (isStray(found)) return;
  target.blur();
  found.click();
});

// Safari shows :active only on a page that listens for touches.
addEventListener("touchstart", () => {}, { passive: true });
