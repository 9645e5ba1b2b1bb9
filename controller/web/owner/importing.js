// A file or pasted text: choosing it, then seeing how it was read before it is kept.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, status, upload } from "./board.js";
import { nameField } from "./home.js";
import { known, language, showList } from "./known.js";
import { alphabet, counts, filePicker, puzzleCard, select, tiles } from "./parts.js";

const IGNORED = "-";

/** @typedef {{upload: string, file: string, language: string | null, columns: string | null}} Source */

let pasted = "";
let name = "";
/** @type {{source: Source, read: Owner.Reading} | null} */
let shown = null;

/** @param {Source} source */
async function preview(source) {
  const read = await act("preview_import", source);
  if (read) shown = { source, read };
  return read;
}

/** @param {Phone} phone @param {Blob} contents @param {string} file */
async function bringIn(phone, contents, file) {
  const sent = known.overview && (await upload(contents, known.overview.limits.bytes));
  const read =
    sent && (await preview({ upload: sent, file, language: language(phone), columns: null }));
  if (!read) return;
  name = read.name;
  phone.open(`${phone.panel}/read`);
}

/** @type {Owner.Page} */
export const choosing = {
  enter() {},
  title: () => t("owner.import"),
  body(phone) {
    if (!known.overview) return null;
    const { bytes, puzzles } = known.overview.limits;
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      pasted = target.value;
      status.changed();
    };
    const box = h(
      "textarea",
      { oninput, rows: 6, dir: "auto", "aria-label": t("owner.paste") },
      pasted,
    );
    return [
      filePicker(t("owner.choose_file"), null, (file) => bringIn(phone, file, file.name)),
      h("p.note.hint", {}, t("owner.file_hint", { megabytes: bytes / 2 ** 20, most: puzzles })),
      h(
        ".box",
        {},
        h("label.field", {}, h("span", {}, t("owner.paste")), box),
        button(t("owner.read_pasted"), () => bringIn(phone, new Blob([pasted]), ""), {
          look: ".main",
          disabled: !pasted.trim() || status.waiting > 0,
        }),
      ),
    ];
  },
};

/** @type {Owner.Page} */
export const reading = {
  enter() {},
  title: () => t("owner.how_read"),
  body() {
    if (!shown || !known.overview) return null;
    const { source, read } = shown;
    /** @param {string | null} columns */
    const reread = (columns) => preview({ ...source, columns });
    if (read.question) return [question(read, reread), columns(read, reread)];
    const respell = (/** @type {string} */ language) => preview({ ...source, language });
    const unseen = read.total - read.rows.length;
    return [
      h("p.note.hint", { role: "status" }, read.total ? counts(read) : t("owner.nothing_found")),
      read.swapped && button(t("owner.swap"), () => reread(read.swapped)),
      columns(read, reread),
      h(
        ".box.pair",
        {},
        !known.list && nameField(name, (text) => (name = text)),
        alphabet(read.language ?? "en", known.overview.languages, respell),
      ),
      h(
        "ol.puzzles",
        {},
        read.rows.map((row) => puzzleCard(row)),
      ),
      unseen > 0 && h("p.note.hint", {}, t("owner.more_rows", { count: unseen })),
    ];
  },
  actions(phone) {
    const target = known.list;
    const keep = async () => {
      const fields = { ...shown?.source, name: target?.name ?? name, add: Boolean(target) };
      const list = await act("keep_import", fields);
      if (list) pasted = "";
      showList(phone, list);
    };
    const ready = shown && !shown.read.question && shown.read.total > 0 && !status.waiting;
    const label = t(target ? "owner.add_these" : "owner.save_list");
    return button(label, keep, { look: ".main", disabled: !ready });
  },
};

/** @param {Owner.Reading} read @param {(columns: string) => unknown} reread */
const question = ({ question, choices }, reread) => [
  h("p.question", {}, question),
  choices.map(({ columns, label, rows }) =>
    button(label, () => reread(columns), {
      look: ".box.way",
      "aria-label": null,
      face: [
        h("b", {}, label),
        rows.map((row) => [h("small", {}, row.category || row.clue), tiles(row)]),
      ],
    }),
  ),
];

/** Giving a column a role swaps it with the column that had it. @param {Owner.Reading} read @param {(columns: string) => unknown} reread */
function columns({ cells, roles }, reread) {
  /** @type {[string, string][]} */
  const options = [
    ["phrase", t("owner.column.phrase")],
    ["category", t("owner.column.category")],
    ["clue", t("owner.column.clue")],
    [IGNORED, t("owner.ignored")],
  ];
  /** @param {number} at @param {string} role */
  const give = (at, role) => {
    const swapped = roles.map((old) => (old === role && role !== IGNORED ? roles[at] : old));
    reread(swapped.map((old, place) => (place === at ? role : old)).join(","));
  };
  /** @param {string} role @param {number} at */
  const column = (role, at) =>
    h(
      ".column",
      { key: at },
      h("p", { dir: "auto" }, cells.map((row) => row[at] ?? "").join(" · ")),
      select(t("owner.column_numbered", { number: at + 1 }), role, options, (to) => give(at, to)),
    );
  return (
    roles.length > 1 &&
    h("details.box", {}, h("summary", {}, t("owner.choose_columns")), roles.map(column))
  );
}
