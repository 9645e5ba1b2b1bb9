// The decisions of the player who is up, and the buzzer.

import { back, button, cover, keys, row, vibrate } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money } from "../ui/frame.js";
import { adoptSuggestion, solving } from "./solve.js";

const FLICK_PX = 30;

/** @type {Record<string, (phone: Phone) => Scene>} */
const STEPS = {
  choose(phone) {
    if (phone.panel === "turn/vowel") return STEPS.vowel(phone);
    return phone.panel === "turn/solve" ? STEPS.solve(phone) : choosing(phone);
  },
  spin: (phone) => ({ name: "spin", line: "Spin to set the value", controls: spinner(phone) }),
  consonant(phone) {
    const { state } = phone;
    const line =
      state.round_kind === "bonus"
        ? `Pick consonant ${state.picks.length + 1} of 3`
        : [worth(state), " · call a consonant"];
    const consonants = [...state.alphabet].filter((letter) => !state.vowels.includes(letter));
    return { name: "consonant", line, controls: picker(phone, "call", consonants) };
  },
  vowel(phone) {
    const { state } = phone;
    const free = state.step === "vowel";
    return {
      name: "vowel",
      line: free ? "Pick a vowel" : `Buy a vowel for ${money(state.vowel_price, state.unit)}`,
      controls: [picker(phone, "buy", [...state.vowels]), !free && row(back(phone))],
    };
  },
  letter: (phone) => ({
    name: "letter",
    line: [worth(phone.state), " · call any letter"],
    controls: [picker(phone, "call", [...phone.state.alphabet]), row(pass(phone))],
  }),
  solve(phone) {
    const forced = phone.state.step === "solve";
    const exit = forced ? pass(phone) : back(phone);
    const line = forced ? "Solve it now, or pass" : "Fill in the blanks";
    return solving(phone, line, exit, (text) => phone.move("solve", { text }));
  },
  free_spin: (phone) => ({
    name: "free_spin",
    line: "Keep your turn?",
    controls: [
      button("Use Free Spin", () => phone.move("free_spin"), { look: ".main.huge" }),
      row(pass(phone)),
    ],
  }),
};

/** @param {Phone} phone @returns {Scene | undefined} */
export function deciding(phone) {
  const { state, you } = phone;
  const player = state.players[you.seat ?? -1];
  if (state.paused || !state.actions.length) return;
  if (state.step === "buzz" && player?.status === "playing" && !player.locked_out)
    return buzzer(phone);
  if (state.turn === you.player && state.step) return STEPS[state.step](phone);
}

/** @param {State} state */
const worth = ({ spin, unit }) => h("b", {}, money(spin?.value ?? 0, unit));

/** @param {Phone} phone */
const pass = (phone) => button("Pass", () => phone.move("pass"), { look: ".pass" });

/** @param {Phone} phone @param {string} type @param {string[]} letters */
const picker = (phone, type, letters) =>
  keys(phone, letters, (letter) => phone.move(type, { letter }));

/** @param {Phone} phone @returns {Scene} */
function choosing(phone) {
  const { actions, vowel_price, unit } = phone.state;
  const price = money(vowel_price, unit);
  const solve = () => {
    phone.send("typing");
    adoptSuggestion(phone);
    phone.open("turn/solve");
  };
  const canSpin = actions.includes("spin");
  const controls = [
    canSpin ? spinner(phone) : button("Solve", solve, { look: ".main.huge" }),
    row(
      button("Buy a vowel", () => phone.open("turn/vowel"), {
        "aria-label": "Buy a vowel",
        "data-price": price,
        title: price,
        disabled: !actions.includes("buy"),
      }),
      canSpin && button("Solve", solve),
      pass(phone),
    ),
  ];
  return {
    name: "choose",
    line: canSpin ? "Your turn!" : "Your turn: only vowels are left",
    controls,
  };
}

/** @type {PointerEvent | null} */
let touch = null;

/** @param {Phone} phone */
function spinner(phone) {
  const spin = () => phone.move("spin");
  return button("Spin", spin, {
    look: ".main.huge.spinner",
    face: h("span.disk", {}, h("b", {}, "Spin")),
    "data-key": " ",
    onpointerdown: (/** @type {PointerEvent} */ event) => (touch = event),
    onpointermove(/** @type {PointerEvent} */ { x, y, buttons }) {
      if (!touch || !buttons || Math.hypot(x - touch.x, y - touch.y) < FLICK_PX) return;
      touch = null;
      vibrate(20);
      spin();
    },
  });
}

/** @param {Phone} phone @returns {Scene} */
function buzzer(phone) {
  const buzz = () => phone.move("buzz");
  const controls = button("Buzz", buzz, {
    look: ".main.huge.buzzer",
    "data-key": " ",
    onpointerdown(/** @type {PointerEvent} */ event) {
      buzz();
      cover(event);
      vibrate(40);
    },
  });
  return { name: "buzz", line: "Know it? Buzz!", controls };
}
