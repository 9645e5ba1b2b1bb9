// The screens of someone who is not in the room.

import { room, saved } from "../net/link.js";
import { back, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const LONGEST_NAME = 16;

/** @type {Reply | null} */
let refusal = null;
let asking = false;

/** As a person counts them, where the browser can. @param {string} text */
const characters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (it) => it.segment) : [...text];

/** @param {Session} session @param {import("../ui/panels.js").Panels} panels */
export function joinScreen(session, panels) {
  const owning = panels.path === "own";
  const title = session.state?.settings.title;
  return h(
    "main.join",
    {},
    !owning && h(".disk"),
    h("h1", {}, h("small", {}, t("page.logo_small")), " ", t("page.logo_large")),
    !owning && title && h("h2", {}, title),
    choices(session, panels),
    !owning && h("p.note", {}, t("page.room", { room })),
  );
}

/** @param {Session} session @param {import("../ui/panels.js").Panels} panels */
function choices(session, panels) {
  const { link, you, claim } = session;
  /** @param {string} text */
  const say = (text) => h("p", { role: "status" }, text);
  if (link.elsewhere) {
    const playHere = button(t("page.play_here"), () => link.wake(), { look: ".main" });
    return [say(t("page.other_tab")), playHere];
  }
  if (claim) {
    const withdraw = () => {
      session.send("withdraw");
      session.changed();
    };
    return [h("b.code", {}, claim.code), say(claim.text), back({ back: withdraw })];
  }
  if (session.returning || (you && you.role !== "none")) return say(t("page.finding_place"));
  if (/removed|moved/.test(you?.reason ?? "") && panels.path !== "join") {
    return [say(you?.status ?? ""), button(t("page.join_anew"), () => panels.open("join"))];
  }
  const owning = panels.path === "own";
  const other = owning
    ? back(panels)
    : button(t("page.have_code"), () => panels.open("own"), { look: ".link" });
  return [form(session, owning, () => panels.open("")), other];
}

/** @param {Session} session @param {boolean} owning @param {() => void} done */
function form(session, owning, done) {
  const name = saved.name ?? "";
  /** @param {string} type @param {object} fields */
  const ask = async (type, fields) => {
    if (asking) return;
    asking = true;
    session.changed();
    const reply = await session.send(type, fields);
    asking = false;
    refusal = reply.ok ? null : reply;
    if (reply.ok) done();
    session.changed();
  };
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (owning) ask("own", { code: event.target.code.value, name: name.trim() || undefined });
    else ask("join", { name });
  };
  /** @param {InputEvent & {target: HTMLInputElement}} event */
  const oninput = ({ target, isComposing }) => {
    saved.name = characters(target.value).slice(0, LONGEST_NAME).join("");
    if (!isComposing && target.value !== saved.name) target.value = saved.name;
    refusal = null;
    session.changed();
  };
  const plain = { autocomplete: "off", autocorrect: "off", enterkeyhint: "go" };
  const length = t("page.name_length", { length: characters(name).length, most: LONGEST_NAME });
  const claim =
    refusal?.error === "name_taken" && button(t("page.thats_me"), () => ask("claim", { name }));
  return h(
    "form",
    { onsubmit },
    owning && [
      h("label", { for: "code" }, t("page.owner_code")),
      h("input", {
        key: "code",
        id: "code",
        required: true,
        autocapitalize: "characters",
        ...plain,
      }),
    ],
    h("label", { for: "name" }, t(owning ? "page.name_to_play" : "page.your_name")),
    h("input", {
      id: "name",
      value: name,
      required: !owning,
      autofocus: true,
      autocapitalize: "words",
      "aria-describedby": "length",
      oninput,
      ...plain,
    }),
    h("small", { id: "length" }, length),
    h("button.main", { "aria-busy": asking }, t("page.join")),
    h(
      "p.refusal",
      { role: "alert" },
      refusal?.message ?? (session.you?.reason !== "left" && session.you?.status),
    ),
    claim,
  );
}
