// A file or pasted text: choosing it, then seeing how it was read before it is kept.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, request, status, upload } from "./board.js";
import { dress } from "./dress.js";
import { isEventFile, openEventFile } from "./event_file.js";
import { choices, columnsOf, grid, spellings } from "./grid.js";
import { nameField } from "./home.js";
import { known, language, loadOverview, showEvent } from "./known.js";
import { alphabet, counts, filePicker, puzzleCard } from "./parts.js";

let pasted = "";
let name = "";
/** @type {{source: Import.Source, read: Import.Preview} | null} */
let shown = null;
/** The sheets that the owner has had in front of them. @type {Set<number | undefined>} */
const seen = new Set();
let latest = 0;
/** @type {() => unknown} */
let chatKept;

const asksSpelling = () => Boolean(shown?.read.spellings.length && !shown.source.encoding);

/** Only the latest request's answer is shown. @param {Import.Source} source */
async function preview(source) {
  const number = ++latest;
  /** @type {Import.Preview | null} */
  const read = await act("preview_import", source);
  if (!read || number !== latest) return null;
  seen.add(read.grid?.sheet);
  shown = { source: { ...source, sheet: read.grid?.sheet, start: read.grid?.start }, read };
  return read;
}

/** @param {Phone} phone @param {{upload: string, file: string, from_chat?: boolean}} file @param {string} panel */
async function open(phone, file, panel) {
  await dress("grid");
  seen.clear();
  const usual_language = language(phone);
  const read = await preview({ ...file, columns: null, language: null, usual_language });
  if (!read) return;
  name = read.name;
  phone.open(panel);
}

/** @param {Phone} phone @param {Blob} contents @param {string} file */
async function bringIn(phone, contents, file) {
  if (await isEventFile(contents, file)) return openEventFile(phone, contents);
  const sent = known.overview && (await upload(contents, known.overview.limits.bytes));
  if (sent) await open(phone, { upload: sent, file }, `${phone.panel}/read`);
}

/** @param {Phone} phone @param {string} answer A chat assistant's. @param {string} event Its name. @param {() => unknown} kept */
export async function bringInChat(phone, answer, event, kept) {
  const sent = known.overview && (await upload(new Blob([answer]), known.overview.limits.bytes));
  if (!sent) return;
  chatKept = kept;
  const file = event && `${event.replaceAll("/", "-")}.txt`;
  await open(phone, { upload: sent, file, from_chat: true }, `${phone.panel}/read`);
}

/** Goes on to a file that was dropped on the TV, if one is waiting. @param {Phone} phone */
export async function openDropped(phone) {
  const { answer } = await request("take_dropped", {});
  if (!answer?.file) return;
  await loadOverview();
  await open(phone, answer, "owner/import/read");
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
  enter(phone) {
    if (!shown) setTimeout(() => phone.leave("owner")); // The page was reloaded.
  },
  title: () => t("owner.how_read"),
  body() {
    if (!shown || !known.overview) return null;
    const { source, read } = shown;
    /** @type {Import.Change} */
    const change = (fields) => preview({ ...source, ...fields });
    const letters = spellings(read, source, change);
    if (asksSpelling()) return [h("p.doubt", {}, t("grid.ask_letters")), letters];
    const inDoubt = read.sheets.some((sheet) => sheet.question);
    const question = read.grid && read.sheets[read.grid.sheet].question;
    const editor = [choices(read, change), grid(read, change)];
    return [
      question && h("p.doubt", {}, question),
      h("p.note.hint", { role: "status" }, read.total ? counts(read) : t("owner.nothing_found")),
      read.refusal && h("p.problem", {}, read.refusal),
      h(
        "ol.puzzles.first",
        {},
        read.first.slice(0, inDoubt ? 2 : 3).map((row) => puzzleCard(row)),
      ),
      inDoubt
        ? editor
        : read.grid && h("details.box", {}, h("summary", {}, t("grid.change")), editor),
      letters && h("details.box", {}, h("summary", {}, t("grid.change_letters")), letters),
      read.unused.length > 0 &&
        h("p.note.hint", {}, t("grid.unused", { columns: read.unused.join(", ") })),
      h(
        ".box.pair",
        {},
        !known.event && nameField(name, (text) => (name = text)),
        alphabet(read.language, known.overview.languages, (language) => change({ language })),
      ),
      read.in_other_scripts > 0 &&
        h("p.note.hint", {}, t("grid.other_scripts", { count: read.in_other_scripts })),
      read.problems.length > 0 && h("h2", {}, t("grid.not_played")),
      h(
        "ol.puzzles",
        {},
        read.problems.map((row) => puzzleCard(row)),
      ),
    ];
  },
  actions(phone) {
    if (!shown || asksSpelling()) return null;
    const [{ source, read }, target] = [shown, known.event];
    const sheet = read.sheets.findIndex(({ question }, at) => question && !seen.has(at));
    if (sheet >= 0) {
      const next = () => preview({ ...source, sheet, start: 0 });
      return button(t("grid.next_sheet"), next, { look: ".main", disabled: status.waiting > 0 });
    }
    const keep = async () => {
      const columns = columnsOf(read.sheets.map(({ plan }) => plan));
      const fields = { ...source, columns, name, event: target?.id };
      const event = await act("keep_import", fields);
      if (event && source.from_chat) chatKept();
      else if (event) pasted = "";
      showEvent(phone, event);
    };
    const ready = read.total > 0 && !read.refusal && !status.waiting;
    const label = t(target ? "owner.add_these" : "owner.save_event");
    return button(label, keep, { look: ".main", disabled: !ready });
  },
};
