// One list: its puzzles in order, and adding to them or changing them.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, ask, status } from "./board.js";
import { draftFields, fill } from "./draft.js";
import { known, language, setList } from "./known.js";
import { careful, counts, disarm, field, form, puzzleCard } from "./parts.js";
import { keepTyping, typingFor } from "./typing.js";

/** The drafts that are on their way to the board. @type {Set<Owner.Typed>} */
const sending = new Set();
/** @type {Promise<unknown>} */
let edits = Promise.resolve();

/**
 * Edits go one at a time, in the order made. Gives "" once it is saved, or else the error.
 * @param {Owner.List} list @param {string} type @param {object} fields
 */
export function edit({ name, start }, type, fields) {
  const done = edits.then(async () => {
    const changed = await act(type, { name, ...fields });
    const error = changed ? "" : status.error;
    const now = changed ?? (await ask("get_list", { name, at: start }));
    if (now && known.list?.name === name) setList(now);
    return error;
  });
  edits = done;
  return done;
}

/** @param {string} selector */
const bringIntoView = (selector) =>
  setTimeout(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }), 20);

/** @type {Owner.Page} */
export const list = {
  enter: () => bringIntoView(".editor"),
  title: () => known.list?.name ?? "",
  body(phone) {
    const { list } = known;
    if (!list) return null;
    const { editing, unsent } = typingFor(list.name);
    const rows = list.rows.map((each) => listed(list, each, Boolean(editing)));
    if (editing) {
      const found = rowOf(list, editing);
      const at = Math.max(0, (found ?? editing).at - list.start);
      rows.splice(at, found ? 1 : 0, editor(phone, list, editing, found));
    }
    return [
      h("p.note.hint", {}, list.total ? counts(list) : t("owner.empty_list")),
      list.count > 0 && row(play(phone, list, true), play(phone, list, false)),
      pager(list, Boolean(editing)),
      h("ol.puzzles", {}, rows),
      unsent.filter((typed) => !sending.has(typed)).map((typed) => notSaved(phone, list, typed)),
      !editing && adder(phone, list),
    ];
  },
  actions: (phone) => button(t("owner.options"), () => phone.open("owner/list/options")),
};

/** Another browser may have moved it. @param {Owner.List} list @param {Owner.Editing} editing */
function rowOf({ rows }, { at, mark }) {
  const alike = rows.filter((each) => each.mark === mark);
  return alike.find((each) => each.at === at) ?? alike[0];
}

/** @param {Phone} phone @param {Owner.List} list @param {boolean} in_order */
function play(phone, { name }, in_order) {
  const choose = async () => {
    const reply = await phone.send("settings", { categories: [], in_order });
    if (reply.ok && (await act("choose_list", { name }))) phone.leave("");
  };
  const label = t(in_order ? "owner.play_in_order" : "owner.play_shuffled");
  return button(label, choose, { disabled: phone.state.phase === "playing" });
}

/** @param {Owner.List} list @param {boolean} isEditing */
function pager({ name, start, page, total }, isEditing) {
  /** @param {string} label @param {string} face @param {number} at */
  const turn = (label, face, at) =>
    button(label, () => act("get_list", { name, at }).then((list) => list && setList(list)), {
      face,
      disabled: isEditing || at < 0 || at >= total,
    });
  const range = { first: start + 1, last: Math.min(total, start + page), total };
  return (
    total > page &&
    h(
      "nav.pager",
      {},
      turn(t("owner.earlier_page"), "‹", start - page),
      h("span", {}, t("owner.range", range)),
      turn(t("owner.later_page"), "›", start + page),
    )
  );
}

/** @param {Owner.List} list @param {Owner.Row} row @param {boolean} isEditing */
function listed(list, row, isEditing) {
  const { at, mark, phrase, category, clue } = row;
  const number = at + 1;
  /** @param {string} label @param {string} face @param {number} by */
  const move = (label, face, by) =>
    button(label, () => edit(list, "move_puzzle", { at, mark, by }), {
      face,
      disabled: isEditing || at + by < 0 || at + by >= list.total,
    });
  const open = () => {
    typingFor(list.name).editing = { at, mark, to: null, typed: { phrase, category, clue } };
    disarm();
    status.changed();
    bringIntoView(".editor");
  };
  return puzzleCard(
    row,
    h(
      ".movers",
      {},
      move(t("owner.move_up", { number }), "↑", -1),
      move(t("owner.move_down", { number }), "↓", 1),
      button(t("owner.edit_numbered", { number }), open, {
        face: t("owner.edit"),
        disabled: isEditing,
      }),
    ),
  );
}

/**
 * If the puzzle has been changed or deleted elsewhere, what was typed can be added as a new one.
 * @param {Phone} phone @param {Owner.List} list @param {Owner.Editing} editing
 * @param {Owner.Row} [found]
 */
function editor(phone, list, editing, found) {
  const { typed, mark } = editing;
  const { at } = found ?? editing;
  const close = () => {
    typingFor(list.name).editing = null;
    keepTyping();
    status.changed();
  };
  /** @param {string} type @param {object} fields */
  const send = async (type, fields) => {
    if (sending.has(typed)) return;
    sending.add(typed);
    const error = await edit(list, type, fields);
    sending.delete(typed);
    if (error === "stale") editing.mark = null;
    if (!error) close();
  };
  const save = () => {
    const [puzzle, { to }] = [{ ...typed, language: language(phone) }, editing];
    if (mark === null) send("add_puzzle", { puzzle, to: to ?? at });
    else send("change_puzzle", { at, mark, puzzle, to });
  };
  /** @param {string} text */
  const place = (text) => {
    editing.to = Math.max(0, Number(text) - 1);
    keepTyping();
  };
  const range = { type: "number", min: 1, max: Math.max(list.total, at + 1), required: true };
  const remove = () => send("delete_puzzle", { at, mark });
  const body = form(
    {},
    save,
    draftFields(typed, language(phone), sending.has(typed)),
    field(t("owner.position"), `${(editing.to ?? at) + 1}`, place, range),
    row(
      button(t("owner.cancel"), close),
      h("button.main", {}, t(mark === null ? "owner.add" : "owner.save")),
    ),
    mark !== null && careful(t("owner.delete_puzzle"), t("owner.delete_puzzle_sure"), remove),
  );
  return h("li.editor", { key: "editor" }, body);
}

/** It waits among the unsent until the board has it. @param {Phone} phone @param {Owner.List} list @param {Owner.Typed} typed */
async function add(phone, list, typed) {
  sending.add(typed);
  const error = await edit(list, "add_puzzle", { puzzle: { ...typed, language: language(phone) } });
  sending.delete(typed);
  if (!error) dropUnsent(list, typed);
}

/** @param {Owner.List} list @param {Owner.Typed} typed */
function dropUnsent({ name }, typed) {
  const typing = typingFor(name);
  typing.unsent = typing.unsent.filter((each) => each !== typed);
  keepTyping();
  status.changed();
}

/** @param {Phone} phone @param {Owner.List} list @param {Owner.Typed} typed */
const notSaved = (phone, list, typed) =>
  h(
    ".sure.unsent",
    { key: typed.phrase },
    h("p", { dir: "auto" }, t("owner.not_saved", { phrase: typed.phrase })),
    row(
      button(t("owner.delete"), () => dropUnsent(list, typed)),
      button(t("owner.try_again"), () => add(phone, list, typed), { look: ".main" }),
    ),
  );

/** The form is ready for the next puzzle at once, with the same category. @param {Phone} phone @param {Owner.List} list */
function adder(phone, list) {
  const typing = typingFor(list.name);
  /** @param {HTMLFormElement} form */
  const submit = async (form) => {
    const typed = { ...typing.next };
    typing.unsent.push(typed);
    fill(form, typing.next, { phrase: "", clue: "" });
    form.phrase.focus();
    await add(phone, list, typed);
    bringIntoView(typing.unsent.includes(typed) ? ".unsent" : "#adder");
  };
  return form(
    { key: list.name, id: "adder" },
    submit,
    h("h2", {}, t("owner.new_puzzle")),
    draftFields(typing.next, language(phone)),
    row(
      button(t("owner.add_many"), () => phone.open("owner/list/import")),
      h("button.main", {}, t("owner.add")),
    ),
  );
}
