// The screens of someone who is not in the room yet.

import { room, saved } from "../net/link.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {Reply | null} */
let refusal = null;
let joining = false;

/** @param {Session} session */
export function door(session) {
  return h(
    "main.door",
    {},
    h(".disk"),
    h("h1", {}, h("small", {}, "The Fortuitous "), "Whirling Disk"),
    choices(session),
    h("p.note", {}, `Room ${room}`),
  );
}

/** @param {Session} session */
function choices(session) {
  /** @param {string} text */
  const say = (text) => h("p", { role: "status" }, text);
  if (session.link.elsewhere) {
    const playHere = () => session.link.wake();
    return [
      say("The game is open in another tab."),
      button("Play here", playHere, { look: ".main" }),
    ];
  }
  if (session.returning || session.you) return say("Finding your place…");
  if (session.claiming) {
    const cancel = () => {
      session.claiming = false;
      session.changed();
    };
    return [say(`Asking the host for ${saved.name}’s place…`), button("Back", cancel)];
  }
  return form(session);
}

/** @param {Session} session */
function form(session) {
  /** @param {string} type */
  const ask = async (type) => {
    if (joining) return;
    joining = true;
    session.changed();
    const reply = await session.send(type, { name: saved.name ?? "" });
    joining = false;
    refusal = reply.ok ? null : reply;
    session.claiming = reply.ok && type === "claim" && !session.you;
    session.changed();
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    ask("join");
  };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    saved.name = target.value;
    refusal = null;
  };
  return h(
    "form",
    { onsubmit },
    h("label", { for: "name" }, "Your name"),
    h("input", {
      id: "name",
      value: saved.name,
      required: true,
      maxlength: 64,
      autofocus: true,
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "words",
      enterkeyhint: "go",
      oninput,
    }),
    h("button.main", { "aria-busy": joining }, "Join"),
    h("p.refusal", { role: "alert" }, refusal?.message ?? session.farewell),
    refusal?.error === "name_taken" && button("That’s me: ask the host", () => ask("claim")),
  );
}
