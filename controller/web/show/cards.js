// The cards that a round lays out: bluffs, wrong answers, categories, names and stakes.

import { h } from "../ui/dom.js";
import { number, signed, t } from "../ui/words.js";
import { likeness, named } from "./parts.js";

const MOST_NAMED = 6;
const MOST_AUTHORS = 2;
/** @type {Record<string, string>} What is stamped on a card as it is turned. */
const STAMPS = { lie: "show.lie", truth: "show.truth", favourite: "show.favourite" };

/** One card in the spotlight, or else all of them side by side. @param {Broadcast} broadcast */
export function cards({ state, show }) {
  if (!show.cards.length) return;
  const star = show.cards.find(({ id }) => id === show.spotlight);
  const { length } = show.cards;
  const columns = length > 4 ? 3 : length === 4 ? 2 : length;
  const grid = { "--columns": columns, "--rows": Math.ceil(length / columns) };
  return h(
    ".card-table",
    {},
    h(
      "p.subject",
      {},
      !(state.style === "bluff" && state.question !== "bluff_vote") && state.board,
    ),
    star ? spotlit(star) : h("ul.spread", grid, show.cards.map(laid)),
  );
}

/** @param {Protocol.FarCard} card @param {number} at */
const laid = (card, at) =>
  h(
    "li",
    { key: card.id, "--wait": at },
    front(card, h("p.credit", {}, card.kind !== "truth" && authors(card))),
  );

/** @param {Protocol.FarCard} card */
function spotlit(card) {
  const stamp = card.kind in STAMPS && h("b.stamp", {}, t(STAMPS[card.kind]));
  const points =
    card.kind !== "truth" &&
    card.points &&
    h("b.won", { "data-lost": card.points < 0 }, signed(card.points));
  return h(
    ".spotlit",
    { key: card.id },
    h("p.credit", {}, authors(card), points || null),
    front(card, stamp),
    voters(card),
  );
}

/** It is keyed by its kind, so that it flips when that becomes known. @param {Protocol.FarCard} card @param {Child} extra */
function front({ kind, text, caption, about, hearts }, extra) {
  return h(
    ".playing-card",
    { key: kind, "data-kind": kind },
    caption && h("small", {}, caption),
    h("p.words", {}, about && likeness(about), h("b", {}, text)),
    hearts ? h("b.heart", { key: hearts }, `♥ ${number(hearts)}`) : null,
    extra,
  );
}

/** Not on a card that bears their name already. @param {Protocol.FarCard} card */
function authors({ authors = [], about }) {
  const more = authors.length - MOST_AUTHORS;
  return !about && [authors.slice(0, MOST_AUTHORS).map(named), more > 0 && others(more)];
}

/** Those who chose it, arriving one by one. Many have faces alone. @param {Protocol.FarCard} card */
function voters({ voters = [], votes = 0, reward }) {
  const faces = voters.map((who, at) => {
    const name = h(voters.length > MOST_NAMED ? "b.unseen" : "b", {}, who.name);
    return h("li", { key: who.name, "--wait": at / voters.length }, likeness(who), name);
  });
  const more = votes > voters.length && h("li", { "--wait": 1 }, others(votes - voters.length));
  const paid = reward && votes ? h("li", { "--wait": 0 }, h("b.won", {}, signed(reward))) : null;
  return h("ul.voters", { "data-many": voters.length > MOST_NAMED }, faces, more, paid);
}

/** @param {number} count */
const others = (count) => h("b", {}, t("page.others", { count }));
