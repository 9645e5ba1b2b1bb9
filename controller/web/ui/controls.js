// Buttons, letter keys and fields, for thumbs and for a hardware keyboard.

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

shield.onpointerdown = cover;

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

/** @param {string} label @param {string} action @param {(text: string) => unknown} submit */
export function entry(label, action, submit) {
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.text.value);
    event.target.reset();
  };
  const named = { name: "text", "aria-label": label, placeholder: label };
  const input = h("input", { ...named, required: true, maxlength: 64, autocomplete: "off" });
  return h("form.row", { key: label, onsubmit }, input, h("button", {}, action));
}

/**
 * @template {string | number} T
 * @param {string} label @param {T} value @param {T[]} offered @param {(value: T) => unknown} pick
 */
export function choice(label, value, offered, pick, zero = "") {
  const values = offered.includes(value) ? offered : [value, ...offered];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    const picked = values[target.selectedIndex];
    // The list shows what is in force, and the board may refuse the change.
    target.selectedIndex = values.indexOf(value);
    pick(picked);
  };
  const options = values.map((each) =>
    h("option", { key: each, selected: each === value }, `${each || zero}`),
  );
  const select = h("select", { "aria-label": label, onchange }, options);
  return h("label.item", { key: label }, h("span.name", {}, label), select);
}

/** @param {string} label @param {boolean} on @param {() => void} flip */
export const toggle = (label, on, flip) =>
  button(label, flip, { look: ".item", role: "switch", "aria-checked": `${on}` });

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
