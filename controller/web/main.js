// Chooses the screen that fits what the board has said, and draws it.

import { Session } from "./net/session.js";
import { lobby, results } from "./screens/between.js";
import { door } from "./screens/join.js";
import { menu } from "./screens/menu.js";
import { deciding } from "./screens/turn.js";
import { watching } from "./screens/watch.js";
import { vibrate } from "./ui/controls.js";
import { draw, h } from "./ui/dom.js";
import { calledLetters, header, puzzle, timer } from "./ui/frame.js";
import { hasWords, speak } from "./ui/words.js";

const TICK_MS = 500;
const TOAST_MS = 3500;
const UNREMARKABLE = ["stale", "too_fast"];
const TROUBLES = {
  "": "",
  reconnecting: "Reconnecting…",
  gone: "The board is gone, or your Wi-Fi is. This page reconnects by itself.",
};

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const session = new Session(redraw);
let panel = "";
let toast = { text: "", until: 0 };
let wasUp = false;
/** @type {State | null} */
let last = null;

/** @param {string} text */
function announce(text) {
  toast = { text, until: Date.now() + TOAST_MS };
}

/** @param {Promise<Reply>} asked */
async function report(asked) {
  redraw();
  const reply = await asked;
  if (!reply.ok && !UNREMARKABLE.includes(reply.error)) announce(reply.message);
  redraw();
  return reply;
}

/** Closes a panel that play has left behind. @param {State} state */
function follow(state) {
  last ??= state;
  const overtaken = {
    turn: state.prompt !== last.prompt,
    puzzle: state.puzzle !== last.puzzle,
    menu: state.phase !== last.phase,
  };
  if (Object.entries(overtaken).some(([name, over]) => over && panel.startsWith(name))) panel = "";
  if (state.notice && state.notice.number !== last.notice?.number) announce(state.notice.text);
  last = state;
}

/** @param {Phone} phone */
function room(phone) {
  const { state, you } = phone;
  const decision = deciding(phone);
  const between = { lobby, over: results }[state.phase];
  const scene = panel.startsWith("menu") ? menu(phone) : (decision ?? (between ?? watching)(phone));
  const up = Boolean(decision) || (wasUp && state.turn === you.player);
  if (up && !wasUp) vibrate([120, 60, 120]);
  wasUp = up;
  // A team's hints have their room from the start, so that keys do not move under a thumb.
  const inTeam = state.players[you.seat ?? -1]?.members > 1;
  const hints = you.suggestions.map(({ name, text }) => `${name}: ${text}`).reverse();
  const looks = {
    "data-scene": scene.name,
    "data-seat": you.seat ?? "none",
    "data-full": scene.full,
    "data-urgent": Boolean(decision),
    "data-event": state.event?.seat === you.seat && state.event?.kind,
    "aria-busy": session.busy,
  };
  return h(
    "main.room",
    looks,
    h(
      ".stage",
      {},
      header(phone),
      !scene.full && [puzzle(phone, scene.draft), calledLetters(state)],
      h(
        "h1.line",
        { "aria-live": "polite" },
        decision && scene.full ? "It’s your turn!" : scene.line,
      ),
      decision && inTeam && h("p.hints", { role: "status" }, hints.join(" · ")),
      !scene.full && timer(state, session.stateAt),
    ),
    h(".controls", { key: scene.name }, scene.controls),
  );
}

function redraw() {
  const { state, you, trouble } = session;
  speak(state?.settings.language ?? document.documentElement.lang, redraw);
  if (!hasWords()) return;
  if (state) follow(state);
  /** @type {Phone | null} */
  const phone = state &&
    you && {
      state,
      you,
      panel,
      redraw,
      announce,
      send: (type, fields) => report(session.send(type, fields)),
      move: (type, fields) => report(session.move(type, fields)),
      open(name) {
        panel = name;
        redraw();
      },
    };
  const message = TROUBLES[trouble] || (phone && Date.now() < toast.until && toast.text);
  draw(page, [
    h("p.toast", { role: "alert", "data-trouble": trouble || null }, message),
    phone && !session.link.elsewhere ? room(phone) : door(session),
  ]);
}

redraw();
setInterval(redraw, TICK_MS);
