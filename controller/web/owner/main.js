// The owner's screens, which are loaded when they are first opened.

import { screen as menuScreen } from "../menu/main.js";
import { back, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { status } from "./board.js";
import { eventPage, eventSettings } from "./event.js";
import { home, newEvent } from "./home.js";
import { choosing, reading } from "./importing.js";
import { known, loadOverview, refetchEvent } from "./known.js";
import { deleted, earlier, eventOptions } from "./options.js";
import { disarm } from "./parts.js";
import { matching } from "./photos.js";
import { games, result, weeks } from "./results.js";
import { highScores } from "./scores.js";
import { starterPages } from "./starters.js";

/** @type {Record<string, Owner.Page>} */
const PAGES = {
  owner: home,
  "owner/new": newEvent,
  ...starterPages,
  "owner/new/chat/read": reading,
  "owner/deleted": deleted,
  "owner/import": choosing,
  "owner/import/read": reading,
  "owner/event": eventPage,
  "owner/event/settings": eventSettings,
  "owner/event/photos": matching,
  "owner/event/options": eventOptions,
  "owner/event/earlier": earlier,
  "owner/event/import": choosing,
  "owner/event/import/read": reading,
  "owner/results": games,
  "owner/results/game": result,
  "owner/results/weeks": weeks,
  "owner/results/weeks/game": result,
  "owner/scores": highScores,
};

let shown = "";

/** After a reload, any page may be the first. @param {Phone} phone @param {Owner.Page} page */
async function enter(phone, page) {
  const { panel } = phone;
  status.problem = "";
  disarm();
  if (!known.overview && page !== home) loadOverview();
  if (!known.event && panel.startsWith("owner/event")) await refetchEvent(phone);
  if (panel === shown) await page.enter(phone);
}

/** @param {Phone} phone @returns {Scene | undefined} */
export function screen(phone) {
  if (phone.panel.includes("/offer:")) return menuScreen(phone);
  const page = PAGES[phone.panel] ?? home;
  status.changed = phone.redraw;
  if (phone.panel !== shown || !document.querySelector(".owner")) {
    shown = phone.panel;
    // Not while drawing, since a page that is entered may draw again.
    queueMicrotask(() => enter(phone, page).then(phone.redraw));
  }
  const controls = [
    h(
      ".sheet.owner",
      { key: shown, "data-wide": page.isWide?.(), "aria-busy": status.waiting > 0 && "true" },
      page.body(phone),
    ),
    status.progress && h("p.note", {}, status.progress),
    h("p.refusal", { role: "alert" }, status.problem),
    row(back(phone), page.actions?.(phone)),
  ];
  return { name: "owner", line: page.title(phone), controls, full: true };
}
