// Chooses the screen that fits what the board has said, and puts the frame around it.

import { back, button, row, vibrate } from "../ui/controls.js";
import { addStyles, h } from "../ui/dom.js";
import { about, header, puzzle, seatOf, timer } from "../ui/frame.js";
import { question } from "../ui/offers.js";
import { addWords, t } from "../ui/words.js";
import { lobby, results } from "./between.js";
import { deciding, hints } from "./turn.js";
import { typingAlong, watching } from "./watch.js";

/** @typedef {{screen(...given: unknown[]): Scene | undefined, top?: typeof import("../sharing/main.js").top}} Part */

/** @type {Record<string, string[]>} The files of the catalogue that each part needs. */
const WORDS = {
  answer: ["answer"],
  menu: ["menu"],
  owner: ["menu", "owner"],
  sharing: ["devices"],
  story: ["photos"],
};

let wasUp = false;
/** @type {State["question"]} */
let lastQuestion = null;
/**
 * The parts that are fetched only by those who use them.
 * @type {Record<string, Part | "loading" | "failed">}
 */
const parts = {};

/** @param {string} name */
async function load(name) {
  parts[name] = "loading";
  const extras = WORDS[name].map(addWords);
  if (name === "owner") extras.push(addStyles("static/menu/menu.css"));
  const styles = addStyles(`static/${name}/${name}.css`);
  const loaded = Promise.all([import(`../${name}/main.js`), styles, ...extras]);
  parts[name] = await loaded.then(
    ([module]) => module,
    () => "failed",
  );
}

/** A part, once it has come. @param {string} name @param {Phone} phone @param {boolean} online */
function fetched(name, { redraw }, online) {
  if (online && !parts[name]) load(name).then(redraw);
  const part = parts[name];
  return typeof part === "object" ? part : undefined;
}

/** @param {string} name @param {Phone} phone @returns {Scene} */
function awaiting(name, phone) {
  // A browser remembers a failed import until the page is reloaded.
  const retry = parts[name] === "failed" && button(t("page.reload"), () => location.reload());
  const line = t(retry ? "page.not_loaded" : "page.loading");
  return { name: "loading", line, controls: row(phone.panel && back(phone), retry), full: true };
}

/** The menu, or a screen of the host's or the owner's. @param {Phone} phone @param {boolean} online */
function fromParts(phone, online) {
  const { you, panel } = phone;
  const name = you.owner && panel.startsWith("owner") ? "owner" : "menu";
  const opened = name === "owner" || /^menu|offer:/.test(panel);
  const part = fetched(name, phone, online && Boolean(opened || you.menu || you.compere));
  if (part) return part.screen(phone);
  if (opened) return awaiting(name, phone);
}

/** A tunnel may come back at another address. @param {Phone} phone @param {Session} session @returns {Scene | undefined} */
function cutOff({ state }, { trouble, returnCode, holder }) {
  if (trouble !== "gone" || !state.public || (holder?.menu && !holder.standing_in)) return;
  const line = [t("page.return_code.use"), h("b", {}, holder?.name), h("b.code", {}, returnCode)];
  return { name: "cut_off", line, controls: null, full: true };
}

/** @param {Phone} phone @param {Session} session @param {typeof import("../show/loader.js").farShow} [farShow] */
export function roomScreen(phone, session, farShow) {
  const { state, you } = phone;
  const isShared = Boolean(session.holder?.added.length);
  const sharing = isShared ? fetched("sharing", phone, session.link.up) : undefined;
  // Between two guests, a shared device shows nothing of either.
  const passing =
    isShared && (sharing ? sharing.screen(phone, session) : awaiting("sharing", phone));
  const typing = passing ? undefined : typingAlong(phone);
  // Fetched as soon as the guest is in, so that no step starts with a wait.
  const answers = /** @type {Answering} */ (fetched("answer", phone, session.link.up));
  /** @type {import("./turn.js").Asking} */
  const answering = (...given) => answers?.screen(...given) ?? awaiting("answer", phone);
  const decision =
    typing || passing ? undefined : (deciding(phone, answering) ?? answers?.racing(phone));
  const stillUp = wasUp && !passing && state.turn === you.player && state.board.includes("_");
  const up = decision ? !decision.calm : stillUp;
  const between = { lobby: () => lobby(phone), over: () => results(phone, answers), playing: null }[
    state.phase
  ];
  const panel = fromParts(phone, session.link.up);
  /** @type {Partial<typeof import("../story/main.js")> | undefined} */
  const story = state.story || state.photo ? fetched("story", phone, session.link.up) : undefined;
  const scene =
    cutOff(phone, session) ??
    (passing || panel) ??
    decision ??
    story?.screen?.(phone) ??
    between?.() ??
    typing ??
    watching(phone, up, answers);
  if (up && (!wasUp || state.question !== lastQuestion)) vibrate([120, 60, 120]);
  [wasUp, lastQuestion] = [up, state.question];

  const inPlay = !scene.full || scene === decision;
  // Someone else's countdown would only hurry a guest who is typing a solution.
  const timed = (inPlay && scene !== typing) || (between && state.timer);
  const asked = question(phone);
  const resume = () => phone.open("");
  const aside = panel && decision && up && button(t("page.your_turn"), resume, { look: ".main" });
  const looks = {
    "data-scene": scene.name,
    "data-seat": (seatOf(phone) && you.seat) ?? "none",
    "data-full": scene.full,
    "data-keys": scene.keys,
    "data-field": scene.field,
    "--lines": state.tiles.filter((tiles) => tiles.trim()).length,
    "data-urgent": up,
    "data-asking": Boolean(asked),
    "data-event": you.seat !== null && state.event?.seat === you.seat && state.event.kind,
    "aria-busy": session.busy,
  };
  const prompt = h(
    "",
    {},
    h("h1.line", { "aria-live": "polite" }, scene.line),
    h("p.note", { role: "status" }, scene.note),
    timed && timer(phone),
  );
  return h(
    "main.room",
    looks,
    h(
      ".stage",
      {},
      sharing?.top?.(phone, session) ?? header(phone),
      asked,
      farShow?.(phone, scene, session),
      inPlay && about(state),
      inPlay && story?.clue?.(phone),
      !scene.full && state.board && puzzle(phone, scene.draft),
      scene === decision && state.settings.teams > 0 && hints(phone, scene),
      h(".prompt", {}, prompt, aside || scene.aside),
    ),
    h(
      ".controls",
      { key: `${scene.name} ${up || scene === decision} ${you.player}` },
      scene.controls,
    ),
  );
}
