// What can be done with the whole of a list, including going back to an earlier copy of it.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, ask, download } from "./board.js";
import { nameField } from "./home.js";
import { known, language, showList } from "./known.js";
import { edit, list } from "./list.js";
import { alphabet, careful, form, link, when } from "./parts.js";
import { keepTyping, moveTyping, typingFor } from "./typing.js";

let newName = "";

/** @type {Owner.Page} */
export const listOptions = {
  enter: () => (newName = known.list?.name ?? ""),
  title: list.title,
  body(phone) {
    const { list, overview } = known;
    if (!list || !overview) return null;
    const { name } = list;
    const rename = async () => {
      const renamed = await act("rename_list", { name, to: newName });
      if (renamed) moveTyping(name, renamed.name);
      showList(phone, renamed);
    };
    const remove = async () => {
      if (!(await act("delete_list", { name }))) return;
      moveTyping(name, null);
      phone.leave("owner");
    };
    /** @param {string} language */
    const respell = (language) => {
      if (list.total) return edit(list, "set_language", { language });
      // A file gives each puzzle its language, so an empty list has nowhere to keep one.
      typingFor(name).language = language;
      keepTyping();
    };
    const save = () => download(`${name}.txt`, act("download_list", { name }));
    return [
      form(
        {},
        rename,
        nameField(newName, (text) => (newName = text)),
        h("button", {}, t("owner.rename")),
      ),
      h(".box", {}, alphabet(language(phone), overview.languages, respell)),
      link(t("owner.earlier"), t("owner.earlier_note"), () => phone.open("owner/list/earlier")),
      button(t("owner.download_list"), save),
      careful(t("owner.delete_list"), t("owner.delete_list_sure", { name }), remove),
    ];
  },
};

/** @type {Owner.Copy[] | null} */
let copies = null;

/** @type {Owner.Page} */
export const earlier = {
  async enter() {
    copies = null;
    copies = (await ask("get_earlier_lists", { name: known.list?.name }))?.copies ?? null;
  },
  title: () => t("owner.earlier"),
  body(phone) {
    const name = known.list?.name;
    if (!copies) return null;
    if (!copies.length) return h("p.note.hint", {}, t("owner.no_earlier"));
    /** @param {Owner.Copy} copy */
    const listed = ({ at, total, had, lacked }) => {
      const restore = async () => showList(phone, await act("restore_list", { name, at }));
      const notes = [
        t("owner.puzzles", { count: total }),
        had.length && t("owner.copy_had", { phrases: had }),
        lacked.length && t("owner.copy_lacked", { phrases: lacked }),
      ];
      const heading = t("owner.copy_until", { when: when(at) });
      return link(heading, notes.filter(Boolean).join(" · "), restore, at);
    };
    const forget = async () => (await act("forget_list", { name })) && phone.leave("owner/list");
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
    /** @param {string} name */
    const listed = (name) => {
      const restore = async () => showList(phone, await act("restore_list", { name, at: null }));
      const forget = async () => (await act("forget_list", { name })) && phone.leave("owner");
      return h(
        ".box",
        { key: name },
        button(t("owner.bring_back", { name }), restore),
        careful(t("owner.forget", { name }), t("owner.forget_sure", { name }), forget),
      );
    };
    return known.overview?.deleted.map(listed);
  },
};
