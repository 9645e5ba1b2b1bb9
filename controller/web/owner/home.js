// The owner's first screen, and naming a new event.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, download } from "./board.js";
import { contents, gameInTheWay, playButton } from "./event.js";
import { openDropped } from "./importing.js";
import { inviting } from "./inviting.js";
import { createEvent, fetchEvent, known, loadOverview, onTheTv, showEvent } from "./known.js";
import { careful, field, focusOn, form, link } from "./parts.js";
import { fetchStarters, starters } from "./starters.js";
import { thumbnail } from "./thumbnails.js";

/** @type {Owner.Page} */
export const home = {
  enter(phone) {
    known.event = null;
    loadOverview();
    openDropped(phone);
  },
  title: () => t("owner.title"),
  body: (phone) =>
    known.overview && [
      known.overview.events.map((event) => listed(phone, event)),
      known.overview.events.length > 0 && gameInTheWay(phone),
      Boolean(onTheTv(phone)) &&
        button(t("owner.no_event"), () => phone.send("open_event", { event: "" }), {
          look: ".link",
        }),
      !known.overview.events.length && h("p.welcome", {}, t("owner.no_events")),
      row(
        button(t("owner.new_event"), () => phone.open("owner/new"), {
          look: known.overview.events.length ? "" : ".main",
        }),
        button(t("owner.import"), () => phone.open("owner/import")),
      ),
      known.overview.deleted.length > 0 &&
        button(t("owner.deleted"), () => phone.open("owner/deleted"), { look: ".link" }),
      link(t("owner.results"), t("owner.results_note"), () => phone.open("owner/results")),
      phone.state.kiosk &&
        link(t("owner.scores"), t("owner.scores_note"), () => phone.open("owner/scores")),
      inviting(phone),
    ],
};

/** @param {Phone} phone @param {Owner.Listed} event */
function listed(phone, event) {
  const { id, name, picture, problem } = event;
  if (problem) {
    const remove = () => act("delete_event", { event: id }).then(loadOverview);
    return h(
      ".box",
      { key: id },
      h("p.problem", {}, t("owner.unreadable_event", { name, problem })),
      button(t("owner.download_list"), () =>
        download(`${name}.txt`, act("download_list", { event: id })),
      ),
      careful(t("owner.delete_named", { name }), t("owner.delete_event_sure", { name }), remove),
    );
  }
  const face = [
    h(".cover", { "aria-hidden": "true" }, thumbnail(picture) ?? [...name][0]),
    h(
      "",
      {},
      h("b", { dir: "auto" }, name),
      h(
        "small",
        {},
        contents(event),
        " ",
        onTheTv(phone) === id && h("mark", {}, t("owner.on_tv")),
      ),
      h("small.action", {}, t("owner.edit")),
    ),
  ];
  const show = async () => showEvent(phone, await fetchEvent(id));
  return h(
    ".event",
    { key: id },
    button(t("owner.edit_named", { name }), show, { face }),
    playButton(phone, event),
  );
}

let name = "";

/** @type {Owner.Page} */
export const newEvent = {
  enter() {
    focusOn(".owner input");
    return fetchStarters();
  },
  title: () => t("owner.new_event"),
  body(phone) {
    const create = async () => (await createEvent(phone, name)) && (name = "");
    const named = form(
      {},
      create,
      nameField(name, (text) => (name = text)),
      h("small", {}, t("owner.event_name_note")),
      h("button.main", {}, t("owner.create")),
    );
    return [named, starters(phone)];
  },
};

/** @param {string} value @param {(text: string) => unknown} typed */
export const nameField = (value, typed) =>
  field(t("owner.event_name"), value, typed, {
    required: true,
    maxlength: known.overview?.limits.name,
  });
