// Writing a few words: a bluff, or the answer to a question about another guest.

import { room, saved } from "../net/link.js";
import { isTypedAs } from "../screens/draft.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { progress } from "./progress.js";

/** What has been typed but not sent goes by itself, this long before time is up. */
const LAST_CALL_SECONDS = 2;

/** What one guest has typed in answer to one question. It outlasts a reload. */
let draft = { asked: "", text: "", sent: "", refusal: "" };

/** @param {You} you */
const keptAs = ({ player }) => `${room}.answer.${player}`;

/**
 * A pause or a restart numbers the prompt anew, so the draft does not go by that. A new `note`
 * does end it: the guest has swapped their question, or has written the truth and needs a bluff.
 * @param {Phone} phone
 */
function draftFor({ state, you }) {
  const asked = JSON.stringify([you.player, state.game, state.puzzle, state.step, you.note]);
  if (draft.asked !== asked) {
    const kept = JSON.parse(saved[keptAs(you)] ?? "{}");
    const text = you.answer ?? "";
    draft = kept.asked === asked ? kept : { asked, text, sent: text, refusal: "" };
    if (you.answer === null) queueMicrotask(() => document.querySelector("input")?.focus());
  }
  return draft;
}

/** @param {Phone} phone @param {Protocol.OpenMove} move @param {Protocol.Input} input */
export function writing(phone, { type, label }, { name, most }) {
  const { state, you } = phone;
  const mine = draftFor(phone);
  const text = mine.text.trim();
  const isSent = mine.sent === mine.text && you.answer !== null && !mine.refusal;

  /** @param {Partial<typeof draft>} changes */
  const change = (changes) => {
    Object.assign(mine, changes);
    if (mine === draft) saved[keptAs(you)] = JSON.stringify(mine);
    phone.redraw();
  };
  const send = async () => {
    const sent = mine.text;
    const { ok, message } = await phone.move(type, { [name]: text });
    phone.announce(""); // The reason stays above the field, where the keyboard cannot hide it.
    change(ok ? { sent, refusal: "" } : { refusal: message });
    return ok;
  };
  const isLastCall = state.who === "everyone" && phone.secondsLeft < LAST_CALL_SECONDS;
  if (isLastCall && text && mine.text !== mine.sent && !mine.refusal && !phone.busy)
    queueMicrotask(send);

  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if ((await send()) && mine === draft) document.querySelector("input")?.blur();
  };
  const field = h("input", {
    "aria-label": state.instruction,
    "aria-describedby": "asked",
    "aria-invalid": `${Boolean(mine.refusal)}`,
    placeholder: state.initials && [...state.initials].map((letter) => `${letter}…`).join(" "),
    maxlength: most,
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
    typed: mine.text,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      change({ text: target.value, refusal: "" }),
  });
  const length = [...mine.text].length;
  const controls = h(
    "form.entry",
    { key: mine.asked, onsubmit },
    h(
      ".asked",
      { id: "asked", "aria-live": "polite" },
      h(state.initials ? "p.aside" : "p.assignment", {}, you.note),
      state.initials && initials(state.initials, mine.text),
    ),
    field,
    h("p.note", {}, length === most && t("page.name_length", { length, most })),
    h(
      "button.main",
      { disabled: !text || isSent, "data-sent": isSent },
      isSent ? t("answer.sent") : label,
    ),
    you.answer === null && otherMoves(phone),
  );
  const line = state.initials && [h("b", {}, state.category), state.line];
  const note = mine.refusal ? h("b.refusal", { role: "alert" }, mine.refusal) : progress(phone);
  const full = Boolean(state.initials || !state.board);
  return {
    controls,
    note,
    field: true,
    full,
    calm: isSent,
    ...(line && { line }),
  };
}

/** Such as swapping the question. @param {Phone} phone */
const otherMoves = ({ state, you, move }) =>
  state.moves
    .filter(({ type, input }) => !input && state.who === "everyone" && !you.spent.includes(type))
    .map(({ type, label }) => button(label, () => move(type), { look: ".link" }));

/**
 * A tile for each word, which shows whether the word typed for it starts rightly.
 * @param {string} letters @param {string} text
 */
function initials(letters, text) {
  const wanted = [...letters];
  const typed = text
    .split(/\s+/)
    .flatMap((word) => word.toUpperCase().match(/[\p{L}\p{N}]/u) ?? []);
  const tiles = wanted.map((letter, at) => {
    const fits = typed[at] && (isTypedAs(typed[at], letter) ? "yes" : "no");
    return h("b", { "data-fits": fits, "data-next": at === typed.length }, letter);
  });
  const extra = typed.length > wanted.length && h("b", { "data-fits": "no" }, "+");
  return h("p.initials", { role: "img", "aria-label": wanted.join(", ") }, tiles, extra);
}
