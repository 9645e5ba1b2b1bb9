// An event's puzzles in order, and adding to them or changing them.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, status } from "./board.js";
import { draftFields, fill } from "./draft.js";
import { edit, language, setEvent } from "./known.js";
import { careful, counts, disarm, field, form, puzzleCard } from "./parts.js";
import { manyPhotos, photoTools, puzzlePhoto } from "./photos.js";
import { keepTyping, typingFor } from "./typing.js";

/** The drafts that are on their way to the board. @type {Set<Owner.Typed>} */
const sending = new Set();

/** @param {string} selector */
export const bringIntoView = (selector) =>
  setTimeout(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }), 20);

/** @param {Phone} phone @param {Owner.Event} event */
export function puzzles(phone, event) {
  const { editing, unsent } = typingFor(event.id);
  const rows = event.rows.map((each) => listed(event, each, Boolean(editing)));
  if (editing) {
    const found = rowOf(event, editing);
    const at = Math.max(0, (found ?? editing).at - event.start);
    rows.splice(at, found ? 1 : 0, editor(phone, event, editing, found));
  }
  return [
    event.total > 0 && h("h2", {}, counts(event)),
    pager(event, Boolean(editing)),
    h("ol.puzzles", {}, rows),
    unsent.filter((typed) => !sending.has(typed)).map((typed) => notSaved(phone, event, typed)),
    !editing && [manyPhotos(phone, event), adder(phone, event)],
  ];
}

/** Another browser may have moved it. @param {Owner.Event} event @param {Owner.Editing} editing */
function rowOf({ rows }, { at, mark }) {
  const alike = rows.filter((each) => each.mark === mark);
  return alike.find((each) => each.at === at) ?? alike[0];
}

/** @param {Owner.Event} event @param {boolean} isEditing */
function pager({ id, start, page, total }, isEditing) {
  /** @param {string} label @param {string} face @param {number} at */
  const turn = (label, face, at) =>
    button(label, () => act("get_event", { event: id, at }).then((now) => now && setEvent(now)), {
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

/** @param {Owner.Event} event @param {Owner.Row} row @param {boolean} isEditing */
function listed(event, row, isEditing) {
  const { at, mark, phrase, category, clue, story, notes } = row;
  const number = at + 1;
  /** @param {string} label @param {string} face @param {number} by */
  const move = (label, face, by) =>
    button(label, () => edit(event, "move_puzzle", { at, mark, by }), {
      face,
      disabled: isEditing || at + by < 0 || at + by >= event.total,
    });
  const open = () => {
    const typed = { phrase, category, clue, story, notes };
    typingFor(event.id).editing = { at, mark, to: null, typed };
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
    puzzlePhoto(event, row),
  );
}

/**
 * If the puzzle has been changed or deleted elsewhere, what was typed can be added as a new one.
 * @param {Phone} phone @param {Owner.Event} event @param {Owner.Editing} editing
 * @param {Owner.Row} [found]
 */
function editor(phone, event, editing, found) {
  const { typed, mark } = editing;
  const { at } = found ?? editing;
  /** @param {string} type @param {object} fields */
  const send = async (type, fields) => {
    if (sending.has(typed)) return;
    sending.add(typed);
    const error = await edit(event, type, fields);
    sending.delete(typed);
    if (error === "stale") editing.mark = null;
    if (!error) closeEditor(event);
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
  const range = { type: "number", min: 1, max: Math.max(event.total, at + 1), required: true };
  const remove = () => send("delete_puzzle", { at, mark });
  const body = form(
    { id: "editor" },
    save,
    draftFields(typed, language(phone), { readonly: sending.has(typed), isOpen: true }),
    found && photoTools(phone, event, found),
    field(t("owner.position"), `${(editing.to ?? at) + 1}`, place, range),
    mark !== null && careful(t("owner.delete_puzzle"), t("owner.delete_puzzle_sure"), remove),
  );
  return h("li.editor", { key: "editor" }, body);
}

/** @param {Owner.Event} event */
function closeEditor({ id }) {
  typingFor(id).editing = null;
  keepTyping();
  status.changed();
}

/** They stay in sight, since the editor is taller than a screen. @param {Owner.Event} event */
export function editorButtons(event) {
  const { editing } = typingFor(event.id);
  return (
    editing && [
      button(t("owner.cancel"), () => closeEditor(event)),
      h("button.main", { form: "editor" }, t(editing.mark === null ? "owner.add" : "owner.save")),
    ]
  );
}

/** It waits among the unsent until the board has it. @param {Phone} phone @param {Owner.Event} event @param {Owner.Typed} typed */
async function add(phone, event, typed) {
  sending.add(typed);
  const error = await edit(event, "add_puzzle", {
    puzzle: { ...typed, language: language(phone) },
  });
  sending.delete(typed);
  if (!error) dropUnsent(event, typed);
}

/** @param {Owner.Event} event @param {Owner.Typed} typed */
function dropUnsent({ id }, typed) {
  const typing = typingFor(id);
  typing.unsent = typing.unsent.filter((each) => each !== typed);
  keepTyping();
  status.changed();
}

/** @param {Phone} phone @param {Owner.Event} event @param {Owner.Typed} typed */
const notSaved = (phone, event, typed) =>
  h(
    ".sure.unsent",
    { key: typed.phrase },
    h("p", { dir: "auto" }, t("owner.not_saved", { phrase: typed.phrase })),
    row(
      button(t("owner.delete"), () => dropUnsent(event, typed)),
      button(t("owner.try_again"), () => add(phone, event, typed), { look: ".main" }),
    ),
  );

/** The form is ready for the next puzzle at once, with the same category. @param {Phone} phone @param {Owner.Event} event */
function adder(phone, event) {
  const typing = typingFor(event.id);
  /** @param {HTMLFormElement} form */
  const submit = async (form) => {
    const typed = { ...typing.next };
    typing.unsent.push(typed);
    fill(form, typing.next, { phrase: "", clue: "", story: "", notes: "" });
    form.phrase.focus();
    await add(phone, event, typed);
    bringIntoView(typing.unsent.includes(typed) ? ".unsent" : "#adder");
  };
  return form(
    { key: event.id, id: "adder" },
    submit,
    h("h2", {}, t(event.total ? "owner.new_puzzle" : "owner.first_puzzle")),
    draftFields(typing.next, language(phone)),
    row(
      button(t("owner.add_many"), () => phone.open("owner/event/import")),
      h("button.main", {}, t("owner.add")),
    ),
  );
}
