// For a host with no ideas: questions whose answers become puzzles, or a chat assistant's list.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { status } from "./board.js";
import { chatPage } from "./chat.js";
import { dress } from "./dress.js";
import { nameField } from "./home.js";
import { createEvent, known } from "./known.js";
import { field, link } from "./parts.js";
import { keptForm } from "./typing.js";

const OCCASIONS = ["shower", "wedding", "birthday", "office", "class"];

let hasWords = false;

export async function fetchStarters() {
  await dress("starters");
  hasWords = t("starters.ideas") !== "starters.ideas";
}

/** @param {Phone} phone */
export const starters = (phone) =>
  hasWords && [
    h("h2", {}, t("starters.ideas")),
    h("small.lead", {}, t("starters.note")),
    h(
      ".occasions",
      {},
      OCCASIONS.map((each) => button(t(`starters.${each}`), () => phone.open(`owner/new/${each}`))),
    ),
    link(t("starters.chat"), t("starters.chat_note"), () => phone.open("owner/new/chat")),
  ];

/** Each language has questions of its own. @param {string} occasion */
const questions = (occasion) =>
  t(`starters.${occasion}.questions`)
    .split("\n")
    .map((line) => line.split(" | "))
    .map(([category, question, example]) => ({ category, question, example }));

/** @param {string} occasion @returns {Omit<Owner.Page, "enter">} */
function starterPage(occasion) {
  const typed = keptForm(occasion);
  const name = () => typed.get("name") ?? t(`starters.${occasion}`);
  return {
    title: () => t(`starters.${occasion}`),
    body: () => [
      h("p.note.hint", {}, t("starters.how")),
      h(".box", {}, nameField(name(), typed.setter("name"))),
      h(
        ".box.pair.questions",
        {},
        questions(occasion).map(({ question, example }, at) =>
          field(question, typed.get(`${at}`) ?? "", typed.setter(`${at}`), {
            placeholder: t("starters.example", { example }),
          }),
        ),
      ),
    ],
    actions(phone) {
      const puzzles = questions(occasion)
        .map(({ category }, at) => ({ category, phrase: typed.get(`${at}`) ?? "" }))
        .filter(({ phrase }) => phrase.trim());
      const count = puzzles.length;
      const make = async () => (await createEvent(phone, name(), puzzles)) && typed.clear();
      const label = count ? t("starters.make", { count }) : t("starters.make_none");
      return button(label, make, {
        key: "make",
        look: ".main",
        disabled: !count || status.waiting > 0,
      });
    },
  };
}

/** It is blank until its words have come. @param {Omit<Owner.Page, "enter">} page @returns {Owner.Page} */
const withWords = (page) => ({
  enter() {
    known.event = null; // Or a chat assistant's list would be added to it.
    return fetchStarters();
  },
  title: (phone) => (hasWords ? page.title(phone) : t("owner.new_event")),
  body: (phone) => hasWords && page.body(phone),
  actions: (phone) => hasWords && page.actions?.(phone),
});

/** @type {Record<string, Owner.Page>} */
export const starterPages = {
  ...Object.fromEntries(
    OCCASIONS.map((each) => [`owner/new/${each}`, withWords(starterPage(each))]),
  ),
  "owner/new/chat": withWords(chatPage),
};
