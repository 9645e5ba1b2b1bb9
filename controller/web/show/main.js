// The show, for a page that stands in for the TV. It is drawn from the state and the `show` topic.

import { saved } from "../net/link.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { followDisk } from "./disk.js";
import { floatingReactions } from "./effects.js";
import { finale } from "./finale.js";
import { crowd, lobby } from "./lobby.js";
import { measureSoon } from "./measure.js";
import { play, playOnPhone } from "./play.js";
import { followTotals, qualified, standings } from "./standings.js";
import { hasStory, story } from "./story.js";

/** What takes the whole stage: some beats, and a story. @type {Record<string, (broadcast: Broadcast) => Child>} */
const INTERLUDES = { standings, qualified, story };

/** @param {Session} session @returns {Broadcast | undefined} */
function tuneIn({ state, show, stateAt }) {
  if (!state || !show) return;
  const elapsed = state.paused ? 0 : (Date.now() - stateAt) / 1000;
  const secondsLeft = Math.max(0, (state.timer?.left ?? Infinity) - elapsed);
  const broadcast = { state, show, beat: show.beat?.kind ?? "", secondsLeft };
  followDisk(broadcast);
  followTotals(broadcast);
  return broadcast;
}

/** @param {Broadcast} broadcast */
function actOf({ state, beat }) {
  if (state.phase !== "playing") return state.phase;
  return hasStory(state) ? "story" : beat in INTERLUDES ? beat : "play";
}

/** @param {Broadcast} broadcast @param {string} layout @param {Child} content */
function stage(broadcast, layout, content) {
  const { state, beat } = broadcast;
  const act = actOf(broadcast);
  const hasCards = act === "play" && broadcast.show.cards.length > 0;
  document.body.dataset.show = `${layout} ${hasCards ? "cards" : act}`;
  measureSoon();
  const looks = {
    "data-seat": "none",
    "data-beat": beat,
    "data-style": state.phase === "playing" && state.style,
    "data-paused": state.paused,
  };
  return h("section.show", looks, h(".act", { key: act }, content), floatingReactions(broadcast));
}

/** @param {Broadcast} broadcast @param {{scene?: Scene, redraw?: () => void, invite?: boolean}} options */
function everything(broadcast, { scene, redraw, invite = false }) {
  const act = actOf(broadcast);
  if (act === "lobby") return lobby(broadcast, invite);
  if (act === "over") return finale(broadcast);
  return act === "play" ? play(broadcast, scene?.draft, redraw) : INTERLUDES[act](broadcast);
}

/** A phone has the puzzle and the scores already. @param {Broadcast} broadcast */
function whatAPhoneLacks(broadcast) {
  const act = actOf(broadcast);
  if (act === "lobby") return crowd(broadcast.show.guests, broadcast.show.guest_count, 12);
  return act === "play" ? playOnPhone(broadcast) : everything(broadcast, {});
}

/** @param {Phone} phone @param {Scene} scene @param {Session} session @param {boolean} isWide */
export function forGuest(phone, scene, session, isWide) {
  const broadcast = tuneIn(session);
  if (phone.panel.startsWith("owner")) return;
  if (isWide) document.body.dataset.show = "beside";
  if (!broadcast) return;
  if (isWide) {
    const shown = everything(broadcast, { scene, redraw: phone.redraw });
    const hasKeys = !scene.full && !phone.you.compere && !/bluff|race/.test(`${phone.state.style}`);
    const keys = phone.state.phase === "playing" && hasKeys && t("show.keyboard");
    return [stage(broadcast, "beside", shown), h("p.keyboard-help", {}, keys)];
  }
  const hide = () => {
    delete saved.far;
    phone.open("");
  };
  if (scene.name === "menu") return button(t("show.hide"), hide, { look: ".link" });
  const hasRoom = scene.keys
    ? !scene.draft
    : /^(lobby|watch|reveal|compere|over|won)$/.test(scene.name);
  const shown = hasRoom && whatAPhoneLacks(broadcast);
  return shown && stage(broadcast, "within", shown);
}

/** @param {Session} session */
export function alone(session) {
  const broadcast = tuneIn(session);
  const shown = broadcast && stage(broadcast, "alone", everything(broadcast, { invite: true }));
  const fill = () => document.fullscreenEnabled && document.documentElement.requestFullscreen();
  return h("main", { onclick: fill }, shown);
}

// A button that was clicked would keep the focus, and take the Space that is meant for the buzzer.
addEventListener("click", ({ detail }) => {
  const focused = document.activeElement;
  if (detail && focused instanceof HTMLButtonElement) focused.blur();
});
