// What the owner's screens are made of.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { number, t } from "../ui/words.js";
import { status } from "./board.js";

/** The button whose question is showing. */
let armed = "";

/** Once the screen has been drawn. @param {string} selector */
export const focusOn = (selector) =>
  setTimeout(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());

export const disarm = () => (armed = "");

/** A row that leads to another screen. @param {string} name @param {string} note @param {() => unknown} open @param {unknown} key */
export const link = (name, note, open, key = name) =>
  button(name, open, {
    key,
    look: ".opener",
    "aria-label": null,
    face: [h("b", {}, name), h("small", {}, note)],
  });

/** A button that asks before it acts. @param {string} label @param {string} question @param {() => unknown} press */
export function careful(label, question, press) {
  /** @param {string} which */
  const arm = (which) => {
    armed = which;
    status.changed();
  };
  if (armed !== label) return button(label, () => arm(label), { look: ".quiet" });
  const agree = () => {
    arm("");
    press();
  };
  return h(
    ".sure",
    { role: "alert" },
    h("p", {}, question),
    row(
      button(t("owner.keep"), () => arm("")),
      button(t("owner.delete"), agree, { look: ".danger" }),
    ),
  );
}

/** @param {string} label @param {string} value @param {(text: string) => unknown} typed @param {Props} props */
export function field(label, value, typed, props = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => typed(target.value);
  const input = h("input", { value, oninput, autocomplete: "off", dir: "auto", ...props });
  return h("label.field", { key: label }, h("span", {}, label), input);
}

/** A field for a few sentences. @type {typeof field} */
export function longField(label, value, typed, props = {}) {
  /** @param {{target: HTMLTextAreaElement}} event */
  const oninput = ({ target }) => typed(target.value);
  const box = h("textarea", { oninput, rows: 3, dir: "auto", ...props }, value);
  return h("label.field", { key: label }, h("span", {}, label), box);
}

/** @param {Props} props @param {(form: HTMLFormElement) => unknown} submit @param {Child[]} children */
export function form(props, submit, ...children) {
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target);
  };
  return h("form.box", { ...props, onsubmit }, children);
}

/**
 * @param {string} label @param {string} value @param {[string, string][]} options Values and names.
 * @param {(value: string) => unknown} pick
 */
export function select(label, value, options, pick) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = async ({ target }) => {
    await pick(target.value);
    status.changed();
    // It differs only if the board has refused, and the reason is then on show.
    if (!status.waiting) target.value = target.dataset.value ?? "";
  };
  const listed = options.map(([key, name]) =>
    h("option", { key, value: key, selected: key === value }, name),
  );
  return h("select", { "aria-label": label, "data-value": value, onchange }, listed);
}

/** @param {string} value @param {string[]} codes @param {(code: string) => unknown} pick */
export function alphabet(value, codes, pick) {
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  const named = codes.map((code) => /** @type {[string, string]} */ ([code, names.of(code)]));
  const label = t("owner.alphabet");
  return h("label.field", { key: label }, h("span", {}, label), select(label, value, named, pick));
}

/**
 * @param {string} label @param {string | null} accept @param {(...files: File[]) => unknown} chosen
 * @param {Props & {look?: string, face?: Child, multiple?: boolean}} options
 */
export function filePicker(label, accept, chosen, { look = "", face, multiple, ...props } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    if (target.files?.length) await chosen(...target.files);
    target.value = ""; // So that the same file can be chosen again, once it has been put right.
  };
  const input = h("input", { type: "file", "aria-label": label, accept, multiple, onchange });
  return h(`label.picker${look}`, props, input, face === undefined ? label : face);
}

/** The rows of the board that a phrase uses. @param {Owner.Row} row */
export function tiles({ tiles, phrase }) {
  if (!tiles.length) return h("p.untiled", { dir: "auto" }, phrase);
  const lines = tiles.filter((line) => line.trim());
  const columns = Math.max(...tiles.map((line) => [...line].length));
  /** @param {string} tile */
  const cell = (tile) => (tile === " " ? h("i") : h("b", {}, tile));
  return h(
    ".tiles",
    { role: "img", "aria-label": phrase, "--columns": columns },
    lines.map((line) => h("", {}, [...line].map(cell))),
  );
}

/** A puzzle as its tiles, with any problem beside it. @param {Owner.Row} row @param {Child} more @param {Child} photo */
export const puzzleCard = (row, more = null, photo = null) =>
  h(
    "li.box.listed",
    { key: row.at, "data-problem": Boolean(row.problem), "data-framed": Boolean(photo) },
    tiles(row),
    photo,
    h(
      ".facts",
      {},
      h("span.number", {}, number(row.at + 1)),
      h("b", { dir: "auto" }, row.category),
      row.clue && h("p", { dir: "auto" }, row.clue),
      row.story && h("p.story", { dir: "auto" }, row.story),
      row.problem && h("p.problem", {}, row.problem),
    ),
    more,
  );

/** @param {{count: number, total: number}} list */
export const counts = ({ count, total }) =>
  count === total
    ? t("owner.puzzles", { count })
    : t("owner.puzzles_and_problems", { count, problems: total - count });

/** @param {string | number} at */
export const when = (at) =>
  new Date(at).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
