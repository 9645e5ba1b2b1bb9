// The import grid: a file's cells, with what each column and row is taken to be.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number, t } from "../ui/words.js";
import { select } from "./parts.js";

const [UNUSED, WHOLE, OWN_MARK] = ["-", "none", "own"];
const ROLES = ["phrase", "category", "clue", "story", "notes", "option", "index", UNUSED];
const MARKS = ["puzzle", "header", "heading", "join", "comment", "skip"];
const SEPARATORS =
  "none comma tab semicolon pipe dash colon gaps question brackets capitals numbers list".split(
    " ",
  );
const MOST_LINES = 6;

/** Whether the owner has asked to type a separator of their own. */
let typesMark = false;

/** The plans of a file's sheets as one `--columns`. @param {Import.Plan[]} plans */
export const columnsOf = (plans) =>
  plans.map((plan, at) => `sheet-${at + 1},${wordsOf(plan)}`).join(",") || null;

/** @param {Import.Plan} plan */
const wordsOf = ({ roles, split, layout, marks }) =>
  [
    ...roles,
    layout,
    split && `split-${encodeURIComponent(split)}`,
    ...Object.entries(marks).map(([row, mark]) => `${mark}-${row}`),
  ]
    .filter(Boolean)
    .join(",");

/** Gives the sheet on show another plan. @param {Import.Preview} read @param {Import.Change} change */
const planner =
  ({ sheets, grid }, change) =>
  (/** @type {Partial<Import.Plan>} */ fields) => {
    const plans = sheets.map(({ plan }, at) =>
      at === grid?.sheet ? { ...plan, ...fields } : plan,
    );
    return change({ columns: columnsOf(plans) });
  };

/** @param {string} kind @param {string[]} values @returns {[string, string][]} */
const named = (kind, values) =>
  values.map((value) => [value, t(`grid.${kind}.${value === UNUSED ? "unused" : value}`)]);

/** @param {string} label @param {string} value @param {[string, string][]} options @param {(value: string) => unknown} pick */
const labelled = (label, value, options, pick) =>
  h("label.field", { key: label }, h("span", {}, label), select(label, value, options, pick));

/** Each fair reading, by what it makes of the first rows. @param {Import.Preview} read @param {Import.Change} change */
export function choices(read, change) {
  const { grid, sheets } = read;
  if (!grid || grid.choices.length < 2) return null;
  const now = wordsOf(sheets[grid.sheet].plan);
  /** @param {Import.Sample} sample */
  const sample = ({ phrase, hint }) =>
    h("span", { dir: "auto" }, h("b", {}, phrase), hint && h("small", {}, hint));
  return h(
    ".ways",
    { role: "group", "aria-label": t("grid.readings") },
    h("p", {}, t("grid.readings")),
    grid.choices.map(({ plan, samples }) =>
      button(wordsOf(plan), () => planner(read, change)(plan), {
        look: ".way",
        "aria-label": null,
        "aria-pressed": `${wordsOf(plan) === now}`,
        face: samples.map(sample),
      }),
    ),
  );
}

/**
 * Each way to read the letters of a file that is not Unicode.
 * @param {Import.Preview} read @param {Import.Source} source @param {Import.Change} change
 */
export const spellings = (read, source, change) =>
  read.spellings.length > 0 &&
  h(
    ".ways.spellings",
    {},
    read.spellings.map(({ encoding, words }) =>
      button(words, () => change({ encoding }), {
        look: ".way",
        key: encoding,
        "aria-pressed": `${encoding === source.encoding}`,
      }),
    ),
  );

/** @param {Import.Preview} read @param {Import.Change} change */
export function grid(read, change) {
  if (!read.grid) return null;
  const { sheet, rows, width } = read.grid;
  const [{ plan }, replan] = [read.sheets[sheet], planner(read, change)];
  const from = plan.roles.indexOf("phrases");
  const roles = Array.from({ length: width }, (_, at) =>
    from >= 0 && at >= from ? "phrase" : (plan.roles[at] ?? UNUSED),
  );
  /** @param {string} role @param {number} at */
  const head = (role, at) =>
    h(
      "th",
      { key: at, scope: "col", "data-role": role },
      select(t("grid.column", { number: at + 1 }), role, named("role", ROLES), (to) =>
        replan({ roles: roles.map((old, place) => (place === at ? to : old)) }),
      ),
    );
  /** @param {Import.GridRow} row */
  const line = (row) => [
    gridRow(row, roles, (mark) => replan({ marks: { ...plan.marks, [row.number]: mark } })),
    row.problem &&
      row.mark === "puzzle" &&
      h(
        "tr.why",
        { key: row.number },
        h("td", { colspan: width + 1 }, h("p.problem", {}, row.problem)),
      ),
  ];
  return [
    h(".splitting", {}, sheetPicker(read, change), shape(plan, replan)),
    h("p.note.hint", {}, t("grid.hint")),
    h(
      ".cells",
      { role: "region", "aria-label": t("grid.cells"), tabindex: 0 },
      h(
        "table",
        { "--columns": width },
        h("thead", {}, h("tr", {}, h("td"), roles.map(head))),
        h("tbody", {}, rows.map(line)),
      ),
    ),
    pager(read.grid, change),
  ];
}

/** @param {Import.GridRow} row @param {string[]} roles @param {(mark: string) => unknown} pick */
function gridRow({ number: at, cells, mark }, roles, pick) {
  /** @param {string} role @param {number} place */
  const cell = (role, place) =>
    h("td", { key: place, "data-role": role, dir: "auto" }, h("span", {}, cells[place]));
  return h(
    "tr",
    { key: at, "data-mark": mark },
    h(
      "th",
      { scope: "row" },
      h("span", {}, number(at)),
      mark !== "puzzle" && h("small", {}, t(`grid.mark.${mark}`)),
      select(t("grid.row", { number: at }), mark, named("mark", MARKS), pick),
    ),
    roles.map(cell),
  );
}

/** @param {Import.Preview} read @param {Import.Change} change */
const sheetPicker = ({ sheets, grid }, change) =>
  sheets.length > 1 &&
  labelled(
    t("grid.sheet"),
    `${grid?.sheet}`,
    sheets.map(({ name }, at) => [`${at}`, name ?? ""]),
    (at) => change({ sheet: Number(at), start: 0 }),
  );

/** How lines become rows and cells. @param {Import.Plan} plan @param {(fields: Partial<Import.Plan>) => unknown} replan */
function shape({ split, roles, layout }, replan) {
  const isOwn = typesMark || (split !== null && !SEPARATORS.includes(split));
  /** With no roles, the board suggests those that suit the separator. @param {string} split */
  const splitAt = (split) => replan({ split, roles: [], layout: null, marks: {} });
  /** @param {string} picked */
  const pick = (picked) => ((typesMark = picked === OWN_MARK) ? replan({}) : splitAt(picked));
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target: { value } }) => {
    typesMark = !value;
    if (value) splitAt(value);
  };
  const mark = h("input", { onchange, maxlength: 9, value: typesMark ? null : split });
  const sizes = Array.from({ length: MOST_LINES }, (_, at) => at + 1);
  /** @param {string} size */
  const group = (size) => {
    const usual = [["phrase"], ["category", "phrase"]][Number(size) - 1];
    const some = ["category", "clue", "phrase"];
    replan({ roles: usual ?? sizes.slice(0, Number(size)).map((n) => some[n - 1] ?? UNUSED) });
  };
  const layouts = ["none", "headings", split === WHOLE ? "blocks" : "run_on"];
  return [
    split !== null && [
      labelled(
        t("grid.separator"),
        isOwn ? OWN_MARK : split,
        named("separator", [...SEPARATORS, OWN_MARK]),
        pick,
      ),
      isOwn && h("label.field", {}, h("span", {}, t("grid.own_mark")), mark),
    ],
    split === WHOLE &&
      labelled(
        t("grid.lines"),
        `${roles.length}`,
        sizes.map((size) => [`${size}`, number(size)]),
        group,
      ),
    labelled(
      t("grid.layout"),
      layout === "blocks" ? layouts[2] : (layout ?? "none"),
      named("layout", layouts),
      (to) => replan({ layout: { headings: to, [layouts[2]]: "blocks" }[to] ?? null }),
    ),
  ];
}

/** @param {Import.Grid} grid @param {Import.Change} change */
function pager({ start, page, total, next_problem }, change) {
  /** @param {string} label @param {string} face @param {number} at */
  const turn = (label, face, at) =>
    button(label, () => change({ start: at }), { face, disabled: at < 0 || at >= total });
  const range = { first: start + 1, last: Math.min(total, start + page), total };
  return (
    total > page && [
      h(
        "nav.pager",
        {},
        turn(t("grid.first_page"), "«", start ? 0 : -1),
        turn(t("owner.earlier_page"), "‹", start - page),
        h("span", {}, t("owner.range", range)),
        turn(t("owner.later_page"), "›", start + page),
        turn(t("grid.last_page"), "»", start + page < total ? total - 1 : total),
      ),
      next_problem !== null &&
        button(t("grid.next_problem"), () => change({ start: next_problem })),
    ]
  );
}
