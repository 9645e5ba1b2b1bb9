// The game's controls come and go as the TV plays. Here they keep their places, so that a tap
// meant for one does not land on another.

import { h } from "../ui/dom.js";
import { offered } from "../ui/offers.js";

/** @type {Offer[]} */
let seen = [];
let during = "";

/** Notes what is on offer now. @param {Phone} phone */
export function noteControls(phone) {
  const { game, phase, podiums } = phone.state;
  // A game's state comes a moment before its offers, so the lobby's must not count as its own.
  const canStart = offered(phone).some(({ type }) => type === "start" || type === "rehearse");
  const now = `${game} ${phase} ${podiums} ${canStart}`;
  if (during !== now) [during, seen] = [now, []];
  let next = 0;
  for (const offer of offered(phone, { section: "game" })) {
    if (offer.place === "custom" || offer.place === "question") continue;
    const known = seen.findIndex(({ key }) => key === offer.key);
    if (known >= 0) next = known;
    seen.splice(next++, known < 0 ? 0 : 1, offer);
  }
}

/**
 * Every control that this game has had, with those that are not on offer greyed out.
 * @param {Phone} phone @param {(offer: Offer) => Spec | null} draw
 */
export const steadyControls = (phone, draw) =>
  seen.map((offer) => {
    const control = draw(offer);
    const disabled = !offered(phone, { key: offer.key }).length;
    return control && h(control.selector, { ...control.props, disabled }, control.children);
  });
