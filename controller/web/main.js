// Draws the page whenever the board speaks or the guest acts.

import { room, saved, watching } from "./net/link.js";
import { Session } from "./net/session.js";
import { joinScreen } from "./screens/join.js";
import { roomScreen } from "./screens/room.js";
import { stayAwake } from "./ui/awake.js";
import { draw, h } from "./ui/dom.js";
import { fit } from "./ui/frame.js";
import { noteButtons } from "./ui/guard.js";
import { Panels } from "./ui/panels.js";
import { speak, t } from "./ui/words.js";

const TICK_MS = 500;
const TOAST_MS = 3500;
const NEWS_MS = 8000;
const WIDE_PX = 900;
const FAR_MS = 4000;

// A browser too old for the style sheet keeps the message that index.html shows.
if (!CSS.supports("inset", "0")) throw new Error("This browser is too old.");

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const panels = new Panels(redraw);
const session = new Session(redraw);
let toast = { text: "", until: 0 };
let wasInside = false;
/** @type {number | undefined} */
let lastNotice;
/** @type {typeof import("./show/loader.js") | null | undefined} Null while it loads. */
let far;
let farDue = 0;

/** For a page that may have to stand in for the TV. */
async function loadFar() {
  if (far !== undefined || !session.link.up) return;
  far = null;
  farDue ||= Date.now() + FAR_MS;
  // A browser remembers an import that failed, so each try has a name of its own.
  const loader = await import(`./show/loader.js?${Date.now()}`).catch(() => undefined);
  await loader?.prepare(session);
  far = loader;
  if (far) redraw();
}

/** @param {string} text */
function announce(text, ms = TOAST_MS) {
  toast = { text, until: Date.now() + ms };
}

/** @param {Promise<Reply>} asked @param {string} unremarkable An error that needs no word. */
async function report(asked, unremarkable) {
  redraw();
  const reply = await asked;
  if (reply.message && reply.error !== unremarkable) announce(reply.message);
  if (reply.error === "unanswered") announce(t("page.unanswered"), NEWS_MS);
  redraw();
  return reply;
}

/** @param {State} state @param {You} you */
function announceNews({ notice }, { news, player }) {
  const isNew = (lastNotice ??= notice?.number ?? 0) !== (notice?.number ?? 0);
  if (notice && isNew && toast.until < Date.now() + TOAST_MS) announce(notice.text);
  lastNotice = notice?.number ?? 0;
  const seen = `${room}.news.${player}`;
  if (!news || document.hidden || saved[seen] === JSON.stringify(news)) return;
  saved[seen] = JSON.stringify(news);
  announce(news.text, NEWS_MS);
}

/** @param {State} state @param {You} you @returns {Phone} */
function phone(state, you) {
  announceNews(state, you);
  panels.follow(state);
  const { path: panel, visits } = panels;
  const elapsed = state.paused ? 0 : (Date.now() - session.stateAt) / 1000;
  return {
    state,
    you,
    secondsLeft: Math.max(0, (state.timer?.left ?? Infinity) - elapsed),
    busy: session.busy,
    redraw,
    announce,
    panel,
    open: (...where) => panels.open(...where),
    back: () => panels.back(),
    leave: (to) => void (panels.visits === visits && panels.open(to)),
    send: (type, fields) => report(session.send(type, fields), "too_fast"),
    move: (type, fields) => report(session.move(type, fields), "stale"),
  };
}

function redraw() {
  const { state, you, trouble } = session;
  if (state) speak(state.settings.language, redraw);
  const inside = state && you && you.role !== "none" && !session.link.elsewhere && !session.claim;
  if (wasInside && !inside) announce("");
  wasInside = Boolean(inside);
  const isWide = innerWidth >= WIDE_PX;
  if (watching || isWide || (inside && state.public)) loadFar();
  // The show moves a wide screen's controls aside, so they wait a little for it.
  const waits = watching || (inside && isWide && !far && Date.now() < farDue);
  const playing = () =>
    inside ? roomScreen(phone(state, you), session, far?.farShow) : joinScreen(session, panels);
  const screen = waits ? (far?.secondScreen(session) ?? h("main")) : playing();
  const troubles = { "": "", reconnecting: t("page.reconnecting"), gone: t("page.gone") };
  // What is announced while the connection is down is shown once it is back.
  if (trouble && Date.now() < toast.until) announce(toast.text);
  const message = troubles[trouble] || (Date.now() < toast.until && toast.text);
  draw(page, [h("p.toast", { role: "alert", "data-trouble": trouble || null }, message), screen]);
  fit();
  noteButtons();
  stayAwake(watching || (wasInside && state?.phase === "playing"));
  document.title = `${t("page.logo_small")} ${t("page.logo_large")}`;
}

/** The laptop's link for its owner ends in `#own=KEY`, and with `&open` goes on to their tools. */
async function useOwnerLink() {
  const asked = new URLSearchParams(location.hash.slice(1));
  if (!asked.has("own")) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const { ok } = await report(session.send("own", { code: asked.get("own") }), "");
  if (ok && asked.has("open")) panels.open("owner");
}

addEventListener("resize", redraw);
addEventListener("hashchange", useOwnerLink);
useOwnerLink();
redraw();
setInterval(redraw, TICK_MS);
