// The host takes what a guest wrote off the TV, with one tap.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { accept, offered } from "../ui/offers.js";
import { t } from "../ui/words.js";

/** @param {Phone} phone */
export const strikes = (phone) => offered(phone, { type: "strike" });

/** Its look is a bin: beside a vote, a cross would read as "false". @param {Phone} phone @param {Offer} offer */
export const strikeButton = (phone, offer, face = "") =>
  button(face || `${offer.label}: ${offer.note}`, () => accept(phone, offer), {
    key: offer.key,
    look: ".strike",
    face: h("small", {}, face),
  });

/** Each text with its button, under what the buttons do. @param {Phone} phone */
export const strikeList = (phone, offers = strikes(phone)) =>
  offers.length > 0 && [
    h("h2.striking", {}, offers[0].label),
    offers.map((offer) =>
      h(".strikable", { key: offer.key }, h("span", {}, offer.note), strikeButton(phone, offer)),
    ),
  ];

/** While a guest's puzzle is in play, it is all that there is to strike. @param {Phone} phone */
export const strikePuzzle = (phone) =>
  strikes(phone).map((offer) => strikeButton(phone, offer, t("answer.strike_puzzle")));
