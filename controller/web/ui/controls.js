// Buttons and letter keys, for thumbs and for a hardware keyboard.

import { h } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const shield = /** @type {HTMLElement} */ (document.getElementById("shield"));
let shieldTimer = 0;

/** @param {VibratePattern} pattern */
export const vibrate = (pattern) => navigator.vibrate?.(pattern);

/**
 * Covers the spot, so that a double tap cannot press whatever appears there next.
 * @param {MouseEvent} tap
 */
export function cover(tap) {
  shield.style.left = `${tap.clientX}px`;
  shield.style.top = `${tap.clientY}px`;
  shield.hidden = false;
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => (shield.hidden = true), DOUBLE_TAP_MS);
}

/**
 * @param {string} label
 * @param {() => unknown} press
 * @param {Props & {look?: string, face?: Child, repeats?: boolean}} options
 */
export function button(label, press, { look = "", face, repeats, ...props } = {}) {
  /** @param {MouseEvent} tap */
  const onclick = (tap) => {
    if (tap.detail && !repeats) cover(tap);
    vibrate(8);
    press();
  };
  const named = { key: label, type: "button", "aria-label": face && label, onclick, ...props };
  return h(`button${look}`, named, face ?? label);
}

/** @param {Child[]} buttons */
export const row = (...buttons) => h(".row", {}, buttons);

/** @param {Phone} phone */
export const back = (phone) => button("Back", () => phone.open(""), { "data-key": "ESCAPE" });

/**
 * @param {Phone} phone
 * @param {string[]} letters
 * @param {(letter: string) => unknown} press
 */
export function keys({ state, you }, letters, press, repeats = false) {
  const columns = letters.length > 24 ? 7 : letters.length > 10 ? 6 : 3;
  /** @param {string} letter */
  const key = (letter) =>
    button(letter, () => press(letter), {
      look: ".key",
      repeats,
      disabled: state.called.includes(letter) || state.picks.includes(letter),
      "data-key": letter,
      "data-suggested": you.suggestions.some(({ text }) => text === letter),
    });
  return h(
    ".keys",
    { "--columns": columns, "--rows": Math.ceil(letters.length / columns) },
    letters.map(key),
  );
}

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const name = event.key?.toUpperCase();
  const native = /^(ENTER| )$/.test(name) ? "button, input, select" : "input, select";
  if (!name || event.metaKey || (event.ctrlKey && !event.altKey) || target.matches(native)) return;
  const buttons = [...document.querySelectorAll("button")];
  /** @param {string} key */
  const find = (key) => buttons.find(({ dataset }) => dataset.key === key);
  const found = find(name) ?? find(name.normalize("NFD").replace(/\p{M}/gu, ""));
  if (!found) return;
  event.preventDefault();
  target.blur();
  found.click();
});

// Safari shows :active only on a page that listens for touches.
addEventListener("touchstart", () => {}, { passive: true });
