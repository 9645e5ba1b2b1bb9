// The menu and the host's screens. A guest's phone fetches these only when the menu is opened.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openMenu } from "../ui/frame.js";
import { offered, pageOf } from "../ui/offers.js";
import { t } from "../ui/words.js";
import { keepOnly, offerPage } from "./form.js";
import { compere, guestList, hostLobby } from "./host.js";
import { item } from "./items.js";
import { linkToCopy } from "./guest_link.js";
import { noteControls, steadyControls } from "./steady.js";

/** @type {Offer["section"][]} */
const SECTIONS = ["game", "settings", "guests", "you"];

/** @param {Phone} phone @returns {Scene | undefined} Nothing if the usual screen will do. */
export function screen(phone) {
  const { state, you, panel } = phone;
  const path = panel.split("/");
  const last = path.pop() ?? "";
  const offer = offered(phone).find((each) => pageOf(each) === last);
  keepOnly(panel);
  noteControls(phone);
  if (offer) return offerPage(phone, offer);
  // An offer that has gone must not come back already open.
  if (last.startsWith("offer:")) queueMicrotask(() => phone.leave(path.join("/")));
  if (panel.startsWith("menu")) return menu(phone);
  if (state.phase === "lobby" && you.menu) return hostLobby(phone);
  if (state.phase === "playing" && you.compere) return compere(phone);
}

/** @param {Phone} phone @returns {Scene} */
function menu(phone) {
  const { you, panel, open } = phone;
  const offers = offered(phone).filter(({ place }) => place !== "custom" && place !== "question");
  const sections = SECTIONS.filter(
    (name) => name === "you" || offers.some(({ section }) => section === name),
  );
  const shown = sections.find((name) => panel.startsWith(`menu:${name}`)) ?? sections[0];
  const tabs = sections.map((name) =>
    button(t(`section.${name}`), () => openMenu(phone, `menu:${name}`), {
      "aria-current": name === shown,
    }),
  );
  const listed = offers.filter(({ section }) => section === shown);
  const rare = listed.filter(({ more }) => more);
  const more = () => open(`menu:${shown}/more`);
  const sheet = [
    you.owner && shown === sections[0] && button(t("menu.owner_tools"), () => open("owner")),
    shown === "you" && you.help.map((line) => h("p", {}, line)),
    shown === "game"
      ? steadyControls(phone, (offer) => (offer.more ? null : item(phone, offer)))
      : listed.map((offer) => !offer.more && item(phone, offer)),
    panel.endsWith("/more")
      ? rare.map((offer) => item(phone, offer))
      : rare.length > 0 && button(t("menu.more"), more, { look: ".link" }),
    shown === "guests" && [linkToCopy(phone), guestList(phone)],
  ];
  const controls = [
    tabs.length > 1 ? h("nav.row", {}, tabs) : null,
    h(".sheet", { key: shown, tabindex: 0 }, sheet),
  ];
  const line = t(tabs.length > 1 ? "page.menu" : "menu.how_to_play");
  return { name: "menu", line, controls, full: true };
}
