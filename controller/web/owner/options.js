// What can be done with the whole of an event, including going back to an earlier copy of its list.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, ask, download, downloadInPieces } from "./board.js";
import { contents, eventName } from "./event.js";
import { nameField } from "./home.js";
import { edit, known, language, showEvent } from "./known.js";
import { alphabet, careful, form, link, when } from "./parts.js";
import { keepTyping, typingFor } from "./typing.js";

let newName = "";

/** @type {Owner.Page} */
export const eventOptions = {
  enter: () => (newName = eventName()),
  title: eventName,
  body(phone) {
    const { event, overview } = known;
    if (!event || !overview) return null;
    const [{ name }, about] = [event, { event: event.id }];
    const rename = async () =>
      showEvent(phone, await act("rename_event", { ...about, name: newName }));
    const remove = async () => (await act("delete_event", about)) && phone.leave("owner");
    /** @param {string} language */
    const respell = (language) => {
      if (event.total) return edit(event, "set_language", { language });
      // A file gives each puzzle its language, so an empty list has nowhere to keep one.
      typingFor(event.id).language = language;
      keepTyping();
    };
    const saveWhole = () => downloadInPieces(`${name}.whirl`, act("pack_event", about));
    const saveText = () => download(`${name}.txt`, act("download_list", about));
    const removePicture = () => edit(event, "set_picture", { upload: null, at: event.start });
    return [
      form(
        {},
        rename,
        nameField(newName, (text) => (newName = text)),
        h("button", {}, t("owner.rename")),
      ),
      h(".box", {}, alphabet(language(phone), overview.languages, respell)),
      link(t("owner.download_event"), t("owner.download_event_note"), saveWhole),
      link(t("owner.download_list"), t("owner.download_list_note"), saveText),
      link(t("owner.earlier"), t("owner.earlier_note"), () => phone.open("owner/event/earlier")),
      event.picture && button(t("owner.remove_picture"), removePicture, { look: ".quiet" }),
      careful(t("owner.delete_event"), t("owner.delete_event_sure", { name }), remove),
    ];
  },
};

/** @type {Owner.Copy[] | null} */
let copies = null;

/** @type {Owner.Page} */
export const earlier = {
  async enter() {
    copies = null;
    copies = (await ask("get_earlier_lists", { event: known.event?.id }))?.copies ?? null;
  },
  title: () => t("owner.earlier"),
  body(phone) {
    const event = known.event?.id;
    if (!copies) return null;
    if (!copies.length) return h("p.note.hint", {}, t("owner.no_earlier"));
    /** @param {Owner.Copy} copy */
    const listed = ({ at, total, photos, had, lacked }) => {
      const restore = async () => showEvent(phone, await act("restore_list", { event, at }));
      const notes = [
        contents({ count: total, photos }),
        had.length && t("owner.copy_had", { phrases: had }),
        lacked.length && t("owner.copy_lacked", { phrases: lacked }),
      ];
      const heading = t("owner.copy_until", { when: when(at) });
      return link(heading, notes.filter(Boolean).join(" · "), restore, at);
    };
    const forget = async () =>
      (await act("forget_earlier_lists", { event })) && phone.leave("owner/event");
    return [
      h("p.note.hint", {}, t("owner.earlier_hint")),
      copies.map(listed),
      careful(t("owner.forget_earlier"), t("owner.forget_earlier_sure"), forget),
    ];
  },
};

/** @type {Owner.Page} */
export const deleted = {
  enter() {},
  title: () => t("owner.deleted"),
  body(phone) {
    /** @param {Owner.Listed} event */
    const listed = ({ id: event, name }) => {
      const restore = async () => showEvent(phone, await act("restore_event", { event }));
      const forget = async () => (await act("forget_event", { event })) && phone.leave("owner");
      return h(
        ".box",
        { key: event },
        button(t("owner.bring_back", { name }), restore),
        careful(t("owner.forget", { name }), t("owner.forget_sure", { name }), forget),
      );
    };
    return known.overview?.deleted.map(listed);
  },
};
