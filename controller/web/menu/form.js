// An offer's own page: its inputs, and the question to answer before it is sent.

import { back, button, row, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { accept, openInputs } from "../ui/offers.js";
import { parent } from "../ui/panels.js";
import { number, t } from "../ui/words.js";
import { cards } from "./items.js";

/** @typedef {{label: string, value: any, set: (value: unknown) => void, phone: Phone, offer: Offer}} Field */

/** @type {Record<string, (input: Protocol.Input, field: Field) => Child>} */
const KINDS = {
  switch: (_, { label, value, set }) => toggle(label, Boolean(value), () => set(!value)),
  choice: ({ choices = [] }, { label, value, set }) => cards(label, choices, value, set),
  choices: ({ choices = [] }, { value, set }) =>
    choices.map((choice) => {
      const others = value.filter((/** @type {unknown} */ each) => each !== choice.value);
      const on = others.length < value.length;
      return toggle(choice.label, on, () => set(on ? others : [...value, choice.value]));
    }),
  guest({ only, excluded }, { label, value, set, phone, offer }) {
    const guests = (phone.you.menu?.guests ?? [])
      .filter(({ id }) => !excluded?.includes(id) && (only?.includes(id) ?? true))
      .map(({ id, name, seat, connected, points }) => {
        const score = offer.type === "adjust" ? number(points) : "";
        return { value: id, label: name, seat, detail: score || (connected ? "" : t("page.away")) };
      });
    // Once one is chosen the rest make way for what follows, and a second tap brings them back.
    const chosen = guests.filter((guest) => guest.value === value);
    if (chosen.length) return cards(label, chosen, value, () => set(undefined));
    return cards(label, guests, value, set);
  },
  text({ name, most }, { label, value, set }) {
    const length = most && t("page.name_length", { length: [...value].length, most });
    const limits = { maxlength: most, autocomplete: "off" };
    return [field(name, label, value, limits, set), h("small.limit", {}, length || "")];
  },
  number({ name, least, most, choices = [] }, { label, value, set }) {
    const limits = { type: "number", min: least, max: most };
    // Where an amount may be negative it is a change, so its handy amounts add up.
    const start = (least ?? 0) < 0 ? Number(value ?? 0) : 0;
    const amounts = choices.map((choice) =>
      button(choice.label, () => set(start + Number(choice.value))),
    );
    return [
      field(name, label, value ?? "", limits, (text) => set(text ? Number(text) : undefined)),
      h(".amounts", {}, amounts),
    ];
  },
};

/** @type {Record<string, unknown>} */
const EMPTY = { text: "", switch: false, choices: [] };

/** What has been entered on the open page. */
let form = { page: "", sending: false, values: /** @type {Record<string, any>} */ ({}) };

/** Forgets what was entered, once its page has closed. @param {string} page */
export function keepOnly(page) {
  if (form.page !== page) form = { page, sending: false, values: {} };
}

/**
 * @param {string} key @param {string} label @param {string | number} value @param {Props} limits
 * @param {(text: string) => void} set
 */
function field(key, label, value, limits, set) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value);
  return h("input", { key, "aria-label": label, typed: value, oninput, ...limits });
}

/** @param {Protocol.Input} input @param {any} value */
function isFilled({ kind, least, most }, value) {
  if (kind === "text") return value.trim().length >= (least ?? 0);
  if (kind === "choices") return value.length >= (least ?? 0);
  if (kind !== "number") return kind === "switch" || value != null;
  return Number.isInteger(value) && value >= (least ?? value) && value <= (most ?? value);
}

/** @param {Phone} phone @param {Offer} offer @returns {Scene} */
export function offerPage(phone, offer) {
  const entered = form;
  const inputs = openInputs(offer);
  /** @param {Protocol.Input} input */
  const valueOf = ({ name, kind, value }) =>
    name in entered.values ? entered.values[name] : (value ?? EMPTY[kind]);

  const send = async () => {
    if (entered.sending) return;
    entered.sending = true;
    const values = Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
    const { ok } = await accept(phone, offer, values);
    entered.sending = false;
    if (ok) phone.leave(offer.section === "game" ? "" : parent(phone.panel));
  };
  const isSetting = offer.type === "settings";
  // Where a choice has been made for the guest already, a button has to say what happens next.
  const isOneTap =
    !offer.confirm &&
    inputs.length === 1 &&
    /^(choice|guest)$/.test(inputs[0].kind) &&
    (isSetting || inputs[0].value == null);
  const fields = inputs.map((input) => {
    /** @param {unknown} value */
    const set = (value) => {
      entered.values[input.name] = value;
      if (isOneTap && value !== undefined) send();
      phone.redraw();
    };
    const [label, value] = [input.label || offer.label, valueOf(input)];
    return [
      label !== offer.label && input.kind !== "switch" && h("h2", {}, label),
      KINDS[input.kind]?.(input, { label, value, set, phone, offer }),
      limit(input, value),
    ];
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const disabled = !inputs.every((input) => isFilled(input, valueOf(input)));
  const submit =
    !isOneTap &&
    h(
      offer.confirm ? "button.danger" : "button.main",
      { disabled, "aria-busy": entered.sending },
      offer.confirm || !(isSetting || offer.section === "you") ? offer.label : t("menu.done"),
    );
  const sheet = h(
    ".sheet",
    { tabindex: 0 },
    fields,
    offer.confirm && !disabled && h("p.confirm", {}, offer.confirm),
  );
  const controls = h("form", { key: offer.key, onsubmit }, sheet, row(back(phone), submit));
  return { name: "offer", line: offer.label, note: offer.note, controls, full: true };
}

/** Says why the page cannot be sent, where that is not plain. @param {Protocol.Input} input @param {any} value */
function limit(input, value) {
  if (value == null || input.kind === "text" || isFilled(input, value)) return null;
  const [least, most] = [input.least ?? 0, input.most ?? 0];
  const text =
    input.kind === "choices"
      ? t("menu.choose_at_least", { count: least })
      : t("menu.number_between", { least, most });
  return h("p.refusal", { role: "alert" }, text);
}
