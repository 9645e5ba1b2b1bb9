// A request that the host takes to a chat assistant, and the answer that they bring back.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { refuse, status } from "./board.js";
import { nameField } from "./home.js";
import { bringInChat } from "./importing.js";
import { longField } from "./parts.js";
import { keptForm } from "./typing.js";

/** A phone may reload the page while the host is in the assistant's app. */
const typed = keptForm("chat");
let answer = "";
let copied = "";

function request() {
  const [name, about] = ["name", "about"].map((key) => typed.get(key)?.trim());
  const facts = [name && t("starters.occasion", { name }), about && t("starters.facts", { about })];
  return t("starters.request", { brief: facts.filter(Boolean).join("\n") });
}

function copy() {
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector(".request"));
  box.select();
  // The newer way, navigator.clipboard, is missing on plain HTTP.
  if (document.execCommand("copy")) copied = request();
  status.changed();
}

function forget() {
  typed.clear();
  answer = "";
}

/** @param {string} text */
const squeezed = (text) => text.replace(/\s/g, "");

/** @type {Omit<Owner.Page, "enter">} */
export const chatPage = {
  title: () => t("starters.chat"),
  body() {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      answer = target.value;
      status.changed();
    };
    return [
      h(
        ".box",
        {},
        h("h2", {}, t("starters.step_tell")),
        nameField(typed.get("name") ?? "", typed.setter("name")),
        longField(t("starters.about"), typed.get("about") ?? "", typed.setter("about"), {
          placeholder: t("starters.about_example"),
          rows: 4,
        }),
      ),
      h(
        ".box",
        {},
        h("h2", {}, t("starters.step_copy")),
        h("textarea.request", {
          typed: request(),
          readonly: true,
          rows: 4,
          "aria-label": t("starters.the_request"),
        }),
        button(t(copied === request() ? "starters.copied" : "starters.copy"), copy, {
          key: "copy",
        }),
        h("small", {}, t("starters.private")),
      ),
      h(
        ".box",
        {},
        h("h2", {}, t("starters.step_paste")),
        h(
          "textarea",
          { oninput, rows: 4, dir: "auto", "aria-label": t("starters.the_answer") },
          answer,
        ),
      ),
    ];
  },
  actions(phone) {
    const read = () =>
      squeezed(answer) === squeezed(request())
        ? refuse(t("starters.same"))
        : bringInChat(phone, answer, typed.get("name")?.trim() ?? "", forget);
    const disabled = !answer.trim() || status.waiting > 0;
    return button(t("starters.read"), read, { look: ".main", disabled });
  },
};
