// The link that guests join by, and opening the game to the internet.

import { linkToCopy } from "../menu/guest_link.js";
import { item } from "../menu/items.js";
import { h } from "../ui/dom.js";
import { offered } from "../ui/offers.js";
import { t } from "../ui/words.js";

const DOOR = ["go_online", "go_local", "new_link"];

/** @param {Phone} phone */
export function inviting(phone) {
  const link = linkToCopy(phone);
  const offers = offered(phone).filter(({ type }) => DOOR.includes(type));
  return [
    (Boolean(link) || offers.length > 0) && h("h2", {}, t("owner.inviting")),
    link,
    offers.map((offer) => item(phone, offer)),
  ];
}
