// The screens of someone who is not in the room, or who is waiting to be recognised.

import { saved } from "../net/link.js";
import { back, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const LONGEST_NAME = 16;

/** @type {Reply | null} */
let refusal = null;
let asking = false;
let code = "";

/** As a person counts them, where the browser can. @param {string} text */
const characters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (it) => it.segment) : [...text];

/** @param {string} text */
const say = (text) => h("p", { role: "status" }, text);

const needsCode = () => refusal?.error === "code_needed";

const justWatch = () =>
  button(t("page.just_watch"), () => (location.hash = "watch"), { look: ".link" });

/** @param {Session} session @param {import("../ui/panels.js").Panels} panels */
export const joinScreen = (session, panels) =>
  h(
    "main.join",
    {},
    h(".disk"),
    h("h1", {}, h("small", {}, t("page.logo_small")), " ", t("page.logo_large")),
    h("h2", {}, session.state?.settings.title),
    choices(session, panels),
  );

/** @param {Session} session @param {import("../ui/panels.js").Panels} panels */
function choices(session, panels) {
  const { link, state, you, claim } = session;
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

  /** @param {string} type @param {string | undefined} name @param {string} [code] */
  const ask = async (type, name, code) => {
    if (asking) return;
    asking = true;
    session.changed();
    const reply = await session.send(type, { name, code });
    asking = false;
    refusal = reply.ok ? null : reply;
    if (reply.ok) panels.open("");
    session.changed();
  };
  const name = saved.name ?? "";
  const own = state?.inviting && button(t("page.own"), () => ask("own", name.trim() || undefined));
  if (you && !you.may_join) return [say(you.status), own, justWatch()];
  if (you && /removed|moved/.test(`${you.reason}`) && panels.path !== "join") {
    return [say(you.status), button(t("page.join_anew"), () => panels.open("join")), own];
  }
  // A kiosk has no host to ask.
  const mayClaim = /name_taken|code_needed/.test(`${refusal?.error}`) && !state?.kiosk;
  return [
    form(session, () => ask("join", name, (needsCode() && code) || undefined)),
    mayClaim && button(t("page.thats_me"), () => ask("claim", name)),
    own,
    innerWidth > innerHeight && justWatch(),
  ];
}

/** @param {Session} session @param {() => void} join */
function form({ you, changed }, join) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    join();
  };
  /** @param {InputEvent & {target: HTMLInputElement}} event */
  const oninput = ({ target, isComposing }) => {
    saved.name = characters(target.value).slice(0, LONGEST_NAME).join("");
    if (!isComposing && target.value !== saved.name) target.value = saved.name;
    [refusal, code] = [null, ""];
    changed();
  };
  const { length } = characters(saved.name ?? "");
  const limit = length === LONGEST_NAME && t("page.name_length", { length, most: length });
  return h(
    "form",
    { onsubmit },
    h("label", { for: "name" }, t("page.your_name")),
    h("input", {
      id: "name",
      value: saved.name,
      required: true,
      autofocus: true,
      autocapitalize: "words",
      autocomplete: "off",
      autocorrect: "off",
      enterkeyhint: "go",
      oninput,
    }),
    needsCode() &&
      h("input", {
        key: "code",
        "aria-label": t("page.return_code"),
        placeholder: t("page.return_code"),
        inputmode: "numeric",
        autocomplete: "off",
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => (code = target.value),
      }),
    h("button.main", { "aria-busy": asking }, t("page.join")),
    h("p.note", { role: "status" }, limit),
    h("p.refusal", { role: "alert" }, refusal?.message ?? (you?.reason !== "left" && you?.status)),
  );
}
