// One event: its picture and puzzles, its settings, and putting it on the TV.

import { item } from "../menu/items.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { offered } from "../ui/offers.js";
import { t } from "../ui/words.js";
import { isFree, known, onTheTv } from "./known.js";
import { bringIntoView, editorButtons, puzzles } from "./list.js";
import { focusOn, link } from "./parts.js";
import { titlePicture } from "./photos.js";

/** The settings that most events want come first. */
const FIRST = ["rules", "title", "in_order", "rounds", "teams", "name_team", "language", "hold"];

/** @param {Phone} phone @param {{id: string}} event */
const open = async (phone, { id }) => (await phone.send("open_event", { event: id })).ok;

/** It leads to the lobby, where Start is. @param {Phone} phone @param {{id: string, name: string}} event */
export const playButton = (phone, event) =>
  button(
    t("owner.play_named", { name: event.name }),
    async () => (await open(phone, event)) && phone.leave(""),
    { look: ".main", face: t("owner.play"), disabled: !isFree(phone) },
  );

/** Says why Play is greyed out, and offers the way past it. @param {Phone} phone */
export const gameInTheWay = (phone) =>
  !isFree(phone) &&
  phone.state.phase === "playing" && [
    h("p.note.hint", {}, t("owner.game_in_the_way")),
    offered(phone, { type: "end" }).map((offer) => item(phone, offer)),
  ];

/** @param {{count?: number, photos?: number}} event */
export const contents = ({ count = 0, photos = 0 }) =>
  [t("owner.puzzles", { count }), photos && t("owner.photos", { count: photos })]
    .filter(Boolean)
    .join(" · ");

export const eventName = () => known.event?.name ?? "";

/** @type {Owner.Page} */
export const eventPage = {
  enter() {
    if (known.event?.total) bringIntoView(".editor");
    else focusOn("#adder input");
  },
  title: eventName,
  body(phone) {
    const { event } = known;
    if (!event) return null;
    const settings = async () => {
      if (isFree(phone) && onTheTv(phone) !== event.id) await open(phone, event);
      phone.open("owner/event/settings");
    };
    const more = () => phone.open("owner/event/options");
    return [
      h(
        ".heading",
        {},
        titlePicture(event),
        link(t("owner.settings"), t("owner.settings_note"), settings),
        link(t("owner.options"), t("owner.options_note"), more),
      ),
      puzzles(phone, event),
    ];
  },
  actions(phone) {
    const { event } = known;
    if (!event) return null;
    const rehearse = async () =>
      (await open(phone, event)) && (await phone.send("rehearse")).ok && phone.leave("");
    const disabled = !isFree(phone) || !event.count;
    return (
      editorButtons(event) ?? [
        button(t("owner.rehearse"), rehearse, { disabled }),
        playButton(phone, event),
      ]
    );
  },
};

/** They are the room's own, which the open event remembers. @type {Owner.Page} */
export const eventSettings = {
  enter() {},
  title: () => t("owner.settings"),
  body(phone) {
    const { event } = known;
    if (!event) return null;
    if (onTheTv(phone) !== event.id || phone.state.phase === "playing") {
      const now = () => open(phone, event);
      return isFree(phone)
        ? button(t("owner.put_on_tv"), now, { look: ".main" })
        : h("p.note.hint", {}, t("owner.settings_later"));
    }
    const hidden = ["settings.locked", event.count ? "settings.packs" : ""];
    /** @param {Offer} offer */
    const rank = ({ key }) => FIRST.indexOf(key.replace("settings.", "")) + 1 || FIRST.length + 1;
    const offers = offered(phone)
      .filter(({ key }) => /^settings\.|^name_team$/.test(key) && !hidden.includes(key))
      .sort((a, b) => rank(a) - rank(b));
    return [
      h("p.note.hint", {}, t("owner.settings_kept", { name: event.name })),
      offers.map((offer) => item(phone, offer)),
    ];
  },
};
