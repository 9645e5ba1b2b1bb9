// The catalogue, in the room's language. docs/translating.md describes an entry.

/** @type {Record<string, string | Record<string, string>>} */
const entries = JSON.parse(document.getElementById("words")?.textContent ?? "");
const surfaces = new Set(["page"]);
let language = document.documentElement.lang;
let wanted = language;

/** @param {string} code @param {string} surface */
const fetchWords = async (code, surface) => (await fetch(`words/${code}/${surface}.json`)).json();

/** Changes language, once its words have come. @param {string} code @param {() => void} changed */
export async function speak(code, changed) {
  if (code === wanted) return;
  wanted = code;
  try {
    const parts = await Promise.all([...surfaces].map((name) => fetchWords(code, name)));
    if (code !== wanted) return;
    Object.assign(entries, ...parts);
    document.documentElement.lang = language = code;
  } catch {
    wanted = language;
    return;
  }
  changed();
}

/** Adds another file of the catalogue, such as "owner". @param {string} surface */
export async function addWords(surface) {
  surfaces.add(surface);
  Object.assign(entries, await fetchWords(wanted, surface));
}

/** @param {string} key @param {Record<string, Argument>} values @returns {string} */
export function t(key, values = {}) {
  let form = entries[key] ?? key;
  if (typeof form === "object") {
    form = form[new Intl.PluralRules(language).select(Number(values.count))] ?? form.other;
  }
  return form.replace(/\{(\w+):?(\w*)\}/g, (_, name, style) => fill(values[name], style));
}

/** @param {Argument} value @param {string} style */
function fill(value, style) {
  if (typeof value === "number") return style === "ordinal" ? ordinal(value) : number(value);
  if (typeof value === "string") return value;
  const type = style === "or" ? "disjunction" : "conjunction";
  // The English is British, with no comma before "and".
  return new Intl.ListFormat(language.startsWith("en") ? "en-GB" : language, { type }).format(
    value,
  );
}

/** @param {number} value */
export const number = (value) => value.toLocaleString(language, { useGrouping: true });

/** @param {number} points */
export const signed = (points) => (points < 0 ? "−" : "+") + number(Math.abs(points));

/** @param {number} amount @param {string} unit */
export const money = (amount, unit) =>
  (amount < 0 ? "−" : "") + t(`money.${unit}`, { amount: Math.abs(amount) });

/** @param {number} number */
const ordinal = (number) =>
  t(`ordinal.${new Intl.PluralRules(language, { type: "ordinal" }).select(number)}`, { number });
