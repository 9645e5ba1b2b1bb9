// An offer as one row of the menu. A switch or a short list acts at once.

import { button, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { shape } from "../ui/frame.js";
import { accept, offerButton, openInputs } from "../ui/offers.js";
import { t } from "../ui/words.js";

/** @param {Phone} phone @param {Offer} offer */
export function item(phone, offer) {
  const [input, ...others] = openInputs(offer);
  const isSetting = input && offer.section === "settings" && !others.length && !offer.confirm;
  const name = h(
    "span.name",
    {},
    h("b", {}, offer.label),
    " ",
    offer.note && h("small", {}, offer.note),
  );
  const value = isSetting && h("span.value", {}, present(input));
  /** @param {unknown} value */
  const set = (value) => accept(phone, offer, { [input.name]: value });
  /** @param {Spec} control @param {Child[]} face */
  const showing = ({ selector, props }, ...face) => h(selector, props, face);

  if (isSetting && input.kind === "switch") {
    return showing(
      toggle(offer.label, Boolean(input.value), () => set(!input.value)),
      name,
    );
  }
  if (isSetting && input.kind === "choice" && !isDescribed(input)) {
    return h("label.item", { key: offer.key }, name, value, h("i.more"), select(input, set));
  }
  const closes = offer.section === "game" || offer.section === "you";
  const plain = offerButton(phone, offer, ".item", () => closes && phone.leave(""));
  return showing(plain, offer.seat != null && shape(offer.seat), name, value, input && h("i.more"));
}

/** Whether its choices need cards. @param {Protocol.Input} input */
const isDescribed = ({ choices = [] }) => choices.some(({ note }) => note);

/** An input's value, in a few words. @param {Protocol.Input} input */
function present({ value, choices = [] }) {
  if (Array.isArray(value)) return t("menu.some_of", { some: value.length, all: choices.length });
  return choices.find((choice) => choice.value === value)?.label ?? `${value ?? ""}`;
}

/** @param {Protocol.Input} input @param {(value: string | number) => unknown} pick */
function select({ label, choices = [], value }, pick) {
  const at = choices.findIndex((choice) => choice.value === value);
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    const chosen = choices[target.selectedIndex];
    // The list shows what is in force, and the board may refuse the change.
    target.selectedIndex = at;
    pick(chosen.value);
  };
  const options = choices.map((choice, nth) =>
    h("option", { key: choice.value, selected: nth === at }, choice.label),
  );
  return h("select", { "aria-label": label, onchange }, options);
}

/**
 * @param {string} label @param {Protocol.Choice[]} choices @param {unknown} value
 * @param {(value: string | number) => unknown} pick
 */
export function cards(label, choices, value, pick) {
  const each = choices.map((choice) => {
    const face = [
      choice.seat != null && shape(choice.seat),
      h("b.name", {}, choice.label),
      choice.suggested && choice.value !== value && h("mark", {}, t("menu.suggested")),
      choice.detail && h("small", {}, choice.detail),
      choice.note && h("span", {}, choice.note),
    ];
    return button(choice.label, () => pick(choice.value), {
      key: choice.value,
      look: ".card",
      face,
      role: "radio",
      "aria-label": null,
      "aria-checked": `${choice.value === value}`,
    });
  });
  const isBrief = choices.every(({ note }) => !note);
  return h(isBrief ? ".cards.pairs" : ".cards", { role: "radiogroup", "aria-label": label }, each);
}
