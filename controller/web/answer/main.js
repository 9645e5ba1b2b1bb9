// A move that asks for words, a number or one of a few choices, in any round. It is fetched
// when the first such move comes.

import { room, saved } from "../net/link.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number, t } from "../ui/words.js";

/** What has been entered but not sent goes by itself, this long before time is up. */
const LAST_CALL_SECONDS = 2;
const KEPT = `${room}.answer`;

/** What has been entered for one prompt. It outlasts a reload. */
let entry = { asked: "", text: "", sent: "", refusal: "" };
Object.assign(entry, JSON.parse(saved[KEPT] ?? "{}"));

/** @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input */
export const screen = (phone, move, input) =>
  (input.kind === "choice" ? choosingOne : entering)(phone, move, input);

/** @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input */
function choosingOne(phone, { type }, { name }) {
  const { choices, answer } = phone.you;
  const options = choices.map(({ id, text }) =>
    button(text, () => phone.move(type, { [name]: id }), {
      key: id,
      look: ".option",
      "aria-pressed": `${id === answer}`,
    }),
  );
  return { controls: h(".sheet", { tabindex: 0 }, options), note: progress(phone), full: true };
}

/** @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input */
function entering(phone, { type, label }, input) {
  const { state, you } = phone;
  const isNumber = input.kind === "number";
  const [least, most] = [input.least ?? 0, input.most ?? Infinity];
  const asked = `${state.game} ${state.puzzle} ${state.prompt} ${type}`;
  if (entry.asked !== asked) {
    const text = `${you.answer ?? input.value ?? (isNumber ? least : "")}`;
    entry = { asked, text, sent: you.answer || isNumber ? text : "", refusal: "" };
    queueMicrotask(() => document.querySelector("input")?.focus());
  }
  const mine = entry;
  /** @param {Partial<typeof entry>} changes */
  const note = (changes) => {
    saved[KEPT] = JSON.stringify(Object.assign(mine, changes));
    phone.redraw();
  };
  const value = isNumber ? Number(mine.text) : mine.text.trim();
  const size = typeof value === "number" ? value : [...value].length;
  const fits = size >= least && size <= most;
  const isSent = mine.sent === mine.text && you.answer !== null && !mine.refusal;

  const send = async () => {
    mine.sent = mine.text;
    const { ok, message } = await phone.move(type, { [input.name]: value });
    phone.announce(""); // The reason stays under the field, where the keyboard cannot hide it.
    note({ refusal: message ?? "" });
    if (ok) document.querySelector("input")?.blur();
  };
  const isLastCall = state.who === "everyone" && phone.secondsLeft < LAST_CALL_SECONDS;
  if (isLastCall && fits && mine.sent !== mine.text) {
    mine.sent = mine.text;
    queueMicrotask(send);
  }

  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const field = h("input", {
    "aria-label": input.label || state.instruction,
    ...(isNumber
      ? { type: "range", min: least, max: most, step: stepFor(most - least) }
      : { maxlength: input.most, autocomplete: "off", enterkeyhint: "send", dir: "auto" }),
    typed: mine.text,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      note({ text: target.value, refusal: "" }),
  });
  const controls = h(
    "form.entry",
    { key: asked, onsubmit },
    isNumber && h("b.code", {}, number(size)),
    field,
    h("button.main", { disabled: !fits || isSent }, isSent ? t("page.sent") : label),
    h("p.refusal", { role: "alert" }, mine.refusal),
    h("p.note", {}, size === most && !isNumber && t("page.name_length", { length: size, most })),
  );
  return { controls, note: progress(phone), field: true, full: !state.board };
}

/** The roundest step on which a slider can still reach its end. @param {number} span */
const stepFor = (span) => [100, 50, 10].find((step) => span >= 10 * step && !(span % step)) ?? 1;

/** @param {Phone} phone */
const progress = ({ state: { who, crowd } }) =>
  who === "everyone" && t("page.answered", { count: crowd.picked, all: crowd.playing });
