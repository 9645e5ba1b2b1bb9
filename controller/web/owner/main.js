// The owner's screens, which are loaded when they are first opened.

import { back, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { status } from "./board.js";
import { home, newList } from "./home.js";
import { choosing, reading } from "./importing.js";
import { list, listOptions } from "./list.js";
import { disarm } from "./parts.js";
import { picture } from "./picture.js";
import { games, result } from "./results.js";
import { highScores } from "./scores.js";

/** @type {Record<string, Owner.Page>} */
const PAGES = {
  owner: home,
  "owner/new": newList,
  "owner/import": choosing,
  "owner/import/read": reading,
  "owner/list": list,
  "owner/list/options": listOptions,
  "owner/list/import": choosing,
  "owner/list/import/read": reading,
  "owner/picture": picture,
  "owner/results": games,
  "owner/results/game": result,
  "owner/scores": highScores,
};

let shown = "";

/** @param {Phone} phone @returns {Scene} */
export function screen(phone) {
  const page = PAGES[phone.panel] ?? home;
  status.changed = phone.redraw;
  if (phone.panel !== shown || !document.querySelector(".owner")) {
    shown = phone.panel;
    status.problem = "";
    disarm();
    page.enter(phone);
  }
  const controls = [
    h(".sheet.owner", { key: shown, "aria-busy": status.waiting > 0 && "true" }, page.body(phone)),
    status.progress && h("p.note", {}, status.progress),
    h("p.refusal", { role: "alert" }, status.problem),
    row(back(phone), page.actions?.(phone)),
  ];
  return { name: "owner", line: page.title(phone), controls, full: true };
}
