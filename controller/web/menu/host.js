// The host's lobby, and the presenter's view of a game.

import { strikeList } from "../answer/striking.js";
import { lobby } from "../screens/between.js";
import { row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { scores, shape } from "../ui/frame.js";
import { accept, offerButton, offered, placed } from "../ui/offers.js";
import { t } from "../ui/words.js";
import { cards } from "./items.js";
import { linkToCopy } from "./guest_link.js";
import { steadyControls } from "./steady.js";

/** The lobby, with the few main games as cards. @param {Phone} phone */
export function hostLobby(phone) {
  const [offer] = offered(phone, { key: "settings.rules" });
  if (!offer) return lobby(phone);
  const [{ name, choices = [], value }] = offer.inputs;
  const few = choices.filter((choice) => !choice.more || choice.value === value);
  const others = { ...offer, label: t("menu.more_games") };
  return lobby(phone, [
    phone.state.public && linkToCopy(phone),
    cards(offer.label, few, value, (chosen) => accept(phone, offer, { [name]: chosen })),
    few.length < choices.length && offerButton(phone, others, ".link"),
  ]);
}

/** Everyone in the room, by seat or team. @param {Phone} phone */
export function guestList({ you }) {
  const guests = [...(you.menu?.guests ?? [])].sort((a, b) => (a.seat ?? 99) - (b.seat ?? 99));
  const rows = guests.map(({ id, name, seat, connected }) =>
    h(
      "li.item",
      { key: id },
      shape(seat),
      h("b.name", {}, name),
      !connected && h("small", {}, t("page.away")),
    ),
  );
  return h("ul.guests", {}, rows);
}

/** Every control of the game on one screen. @param {Phone} phone @returns {Scene} */
export function compere(phone) {
  const { state, you } = phone;
  const { phrase, next_category, next_phrase, notes } = you.answers ?? {};
  const next = [next_category, next_phrase].filter(Boolean).join(" · ");
  const tools = [
    steadyControls(phone, (offer) => (offer.place === "main" ? null : offerButton(phone, offer))),
    offered(phone).map((offer) => offer.type.endsWith("_answers") && offerButton(phone, offer)),
  ];
  const sheet = [
    phrase && h("p.answer", {}, h("small", {}, t("menu.answer")), phrase),
    notes && h("p", { dir: "auto" }, h("b", {}, t("menu.notes")), " ", notes),
    state.story && h("p", { dir: "auto" }, state.story),
    h(".tools", {}, tools),
    strikeList(phone),
    next && h("p.answer.next", {}, h("small", {}, t("menu.next_puzzle")), next),
    scores(state, phone.you),
  ];
  const controls = [h(".sheet", { tabindex: 0 }, sheet), row(placed(phone, "main", ".main"))];
  // A held puzzle's line tells the guests to wait for the host.
  const line = state.paused ? t("page.paused") : state.held ? state.board : state.line;
  return { name: "compere", line, controls };
}
