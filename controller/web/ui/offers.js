// The commands that the room offers this guest. docs/protocol.md describes an offer.

import { button, row } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Phone} phone @param {Partial<Offer>} like */
export const offered = ({ state, you }, like = {}) =>
  you.offers.filter(
    (offer) =>
      Object.entries(like).every(([name, value]) => Reflect.get(offer, name) === value) &&
      (!offer.when || Reflect.get(state, offer.when)),
  );

/** The inputs that a person has to fill in. @param {Offer} offer */
export const openInputs = ({ inputs }) => inputs.filter(({ kind }) => kind !== "fixed");

/** Sends an offer's command, aimed at the state on show. @param {Phone} phone @param {Offer} offer */
export function accept({ state, send }, { type, inputs, aim }, values = {}) {
  const fields = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
  return send(type, { ...fields, ...values, ...(aim && { [aim]: Reflect.get(state, aim) }) });
}

/** The last part of the path of an offer's own page. @param {Offer} offer */
export const pageOf = ({ key }) => `offer:${encodeURIComponent(key)}`;

/** Sends it, or opens its page if it has something to ask. @param {Phone} phone @param {Offer} offer */
export function offerButton(phone, offer, look = "", sent = () => {}) {
  const press = async () => {
    if (offer.confirm || openInputs(offer).length) {
      phone.open([phone.panel, pageOf(offer)].filter(Boolean).join("/"), offer.aim);
    } else if ((await accept(phone, offer)).ok) sent();
  };
  return button(offer.label, press, { look, key: offer.key });
}

/** @param {Phone} phone @param {Offer["place"]} place */
export const placed = (phone, place, look = "") =>
  offered(phone, { place }).map((offer) => offerButton(phone, offer, look));

/** The first question that waits for this guest, and how many are behind it. @param {Phone} phone */
export function question(phone) {
  // A host pauses in order to answer the others, so Resume comes last.
  const offers = offered(phone, { place: "question" }).sort(
    (a, b) => +(a.type === "resume") - +(b.type === "resume"),
  );
  const [asked, ...behind] = new Set(offers.map(({ note }) => note));
  const more = behind.length > 0 && h("mark", {}, t("page.waiting", { count: behind.length }));
  const buttons = offers.filter(({ note }) => note === asked).map((it) => offerButton(phone, it));
  return (
    asked && h(".ask", { key: asked, role: "status" }, h("p", {}, asked, " ", more), row(buttons))
  );
}
