// The decisions of the player who is up, and the buzzer.

import { back, button, keys, row, vibrate } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money, t } from "../ui/words.js";
import { adopt, draftFor, solving } from "./solve.js";
import { guessButton } from "./watch.js";

const FLICK_PX = 30;
const HARDEST_FLICK_PX_PER_MS = 2;

/** @type {Record<string, (phone: Phone) => Scene>} */
const STEPS = {
  choose: (phone) => (STEPS[phone.panel] ?? choosing)(phone),
  spin: (phone) => ({
    name: "spin",
    line: phone.state.instruction,
    controls: [spinner(phone), row(guessButton(phone, ""))],
  }),
  consonant(phone) {
    const { alphabet, vowels } = phone.state;
    return calling(
      phone,
      "consonant",
      "call",
      [...alphabet].filter((it) => !vowels.includes(it)),
    );
  },
  letter: (phone) => calling(phone, "letter", "call", [...phone.state.alphabet]),
  vowel(phone) {
    const { step, vowels, vowel_price, unit } = phone.state;
    const scene = calling(phone, "vowel", "buy", [...vowels]);
    if (step === "vowel") return scene;
    const line = t("page.buy_vowel_for", { price: money(vowel_price, unit) });
    return { ...scene, aside: null, line, controls: [scene.controls, row(back(phone))] };
  },
  solve(phone) {
    const { step, instruction } = phone.state;
    const forced = step === "solve";
    const typing = solving(phone, (text) => phone.move("solve", { text }));
    const line = forced ? instruction : t("page.fill_blanks");
    return { name: "solve", line, aside: forced ? pass(phone) : back(phone), ...typing };
  },
  free_spin: (phone) => ({
    name: "free_spin",
    line: phone.state.instruction,
    aside: pass(phone),
    controls: button(t("page.use_free_spin"), () => phone.move("free_spin"), {
      look: ".main.huge",
    }),
  }),
};

/** @param {Phone} phone @returns {Scene | undefined} */
export function deciding(phone) {
  const { state, you, panel } = phone;
  if (state.paused || !state.actions.length) return;
  if (state.actions.includes("buzz") && state.buzzers.includes(you.seat ?? -1))
    return buzzer(phone);
  if (state.turn !== you.player) return;
  return panel === "give_up" ? givingUp(phone) : STEPS[state.step ?? ""]?.(phone);
}

/** What teammates have suggested. A tap puts a solution in the blanks. @param {Phone} phone @param {Scene} scene */
export function hints(phone, { draft }) {
  const { state, you } = phone;
  const shown = [...you.suggestions].reverse().map(({ name, text }) => {
    const hint = t("page.hint", { name, text });
    const usable = state.actions.includes("solve") && draftFor(state).fitted(text);
    const use = () => {
      adopt(state, text);
      if (draft) phone.redraw();
      else openSolve(phone);
    };
    return usable ? text !== draft?.fill() && button(hint, use) : h("span", {}, hint);
  });
  return h("p.hints", { role: "status", tabindex: 0 }, shown);
}

/** @param {Phone} phone */
function pass({ state, open, move }) {
  if (!state.actions.includes("pass")) return null;
  if (state.retries) return button(t("page.give_up"), () => open("give_up", "puzzle"));
  return button(t("page.pass"), () => move("pass"));
}

/** @param {Phone} phone @returns {Scene} */
const givingUp = (phone) => ({
  name: "give_up",
  line: t("page.give_up_prize"),
  controls: [
    button(t("page.keep_trying"), phone.back, { look: ".main.huge" }),
    row(button(t("page.give_up"), () => phone.move("pass"), { look: ".danger" })),
  ],
});

/** @param {Phone} phone @param {string} name @param {string} type @param {string[]} letters */
function calling(phone, name, type, letters) {
  const { state, you } = phone;
  const controls = keys(
    state,
    letters,
    (letter) => phone.move(type, { letter }),
    (letter) => ({ "data-marked": you.suggestions.some(({ text }) => text === letter) }),
  );
  const line = [state.spin?.label && h("b", {}, state.spin.label), state.instruction];
  return { name, line, controls, keys: true, aside: pass(phone) };
}

/** @param {Phone} phone */
function openSolve({ state: { prompt }, send, open }) {
  send("typing", { prompt });
  open("solve", "prompt", () => send("typing", { prompt, stopped: true }));
}

/** @param {Phone} phone @returns {Scene} */
function choosing(phone) {
  const { actions, instruction, vowel_price, unit } = phone.state;
  const canSpin = actions.includes("spin");
  const solve = button(t("page.solve"), () => openSolve(phone), {
    look: canSpin ? "" : ".main.huge",
  });
  const buy = button(t("page.buy_vowel"), () => phone.open("vowel", "prompt"), {
    face: [t("page.buy_vowel"), " ", h("small", {}, money(vowel_price, unit))],
    "aria-label": null,
    disabled: !actions.includes("buy"),
  });
  const controls = canSpin ? [spinner(phone), row(buy, solve)] : [solve, row(buy)];
  return { name: "choose", line: instruction, aside: pass(phone), controls };
}

/** @type {PointerEvent | null} */
let touch = null;

/** A tap spins it, and so does a flick, as hard as it was fast. @param {Phone} phone */
function spinner(phone) {
  return button(t("page.spin"), () => phone.move("spin"), {
    look: ".main.huge.spinner",
    face: h("span.disk", {}, h("b", {}, t("page.spin"))),
    "data-key": " ",
    onpointerdown: (/** @type {PointerEvent} */ event) => (touch = event),
    onpointerup(/** @type {PointerEvent} */ { x, y, timeStamp, target }) {
      const from = touch;
      touch = null;
      const distance = from?.target === target ? Math.hypot(x - from.x, y - from.y) : 0;
      if (!from || distance < FLICK_PX) return;
      const speed = distance / (timeStamp - from.timeStamp) / HARDEST_FLICK_PX_PER_MS;
      vibrate(20);
      phone.move("spin", { strength: Math.round(100 * Math.min(1, speed)) });
    },
  });
}

/** @param {Phone} phone @returns {Scene} */
function buzzer(phone) {
  const buzz = () => phone.move("buzz");
  const controls = button(t("page.buzz"), buzz, {
    look: ".main.huge.buzzer",
    "data-key": " ",
    onpointerdown() {
      buzz();
      vibrate(40);
    },
  });
  return { name: "buzz", line: phone.state.instruction, controls };
}
