// The owner's first screen, and naming a new list.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act } from "./board.js";
import { openDropped } from "./importing.js";
import { inviting } from "./inviting.js";
import { fetchList, known, loadOverview, showList } from "./known.js";
import { careful, field, form, link } from "./parts.js";

/** @type {Owner.Page} */
export const home = {
  enter(phone) {
    known.list = null;
    loadOverview();
    openDropped(phone);
  },
  title: () => t("owner.title"),
  body: (phone) =>
    known.overview && [
      h("h2", {}, t("owner.lists")),
      known.overview.lists.map((list) => listed(phone, list)),
      !known.overview.lists.length && h("p.note.hint", {}, t("owner.no_lists")),
      row(
        button(t("owner.new_list"), () => phone.open("owner/new"), { look: ".main" }),
        button(t("owner.import"), () => phone.open("owner/import")),
      ),
      known.overview.deleted.length > 0 &&
        button(t("owner.deleted"), () => phone.open("owner/deleted"), { look: ".link" }),
      h("h2", {}, t("owner.event")),
      link(t("owner.picture"), t("owner.picture_note"), () => phone.open("owner/picture")),
      link(t("owner.results"), t("owner.results_note"), () => phone.open("owner/results")),
      phone.state.kiosk &&
        link(t("owner.scores"), t("owner.scores_note"), () => phone.open("owner/scores")),
      inviting(phone),
    ],
};

/** @param {Phone} phone @param {Owner.Overview["lists"][0]} list */
function listed(phone, { name, pack, count, problem }) {
  if (problem) {
    const remove = () => act("delete_list", { name }).then(loadOverview);
    const question = t("owner.delete_list_sure", { name });
    const why = h("p.problem", {}, t("owner.unreadable_list", { name, problem }));
    return h(
      ".box",
      { key: name },
      why,
      careful(t("owner.delete_named", { name }), question, remove),
    );
  }
  const chosen = phone.state.settings.packs.includes(pack);
  const note = t(chosen ? "owner.puzzles_chosen" : "owner.puzzles", { count });
  return link(name, note, async () => showList(phone, await fetchList(name)));
}

let name = "";

/** @type {Owner.Page} */
export const newList = {
  enter() {
    setTimeout(() => /** @type {HTMLElement} */ (document.querySelector(".owner input"))?.focus());
  },
  title: () => t("owner.new_list"),
  body(phone) {
    const create = async () => {
      const list = await act("create_list", { name });
      if (list) name = "";
      showList(phone, list);
    };
    const named = nameField(name, (text) => (name = text));
    return form({}, create, named, h("button.main", {}, t("owner.create")));
  },
};

/** @param {string} value @param {(text: string) => unknown} typed */
export const nameField = (value, typed) =>
  field(t("owner.list_name"), value, typed, {
    required: true,
    maxlength: known.overview?.limits.name,
  });
