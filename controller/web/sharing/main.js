// Several guests on one device. This decides who has it, and draws the screen between two of them.
// Every other screen is drawn for `session.you`, and knows nothing of this.

import { strikeList, strikePuzzle } from "../answer/striking.js";
import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { face, header, shape } from "../ui/frame.js";
import { placed } from "../ui/offers.js";
import { number, t } from "../ui/words.js";
import { hasASecret, isAwaited, mayBuzz, nextAwaited } from "./awaited.js";

/** How long a guest whom the game is not waiting for keeps the device, once they have stopped. */
const AFTER_TAKING_MS = 6000;
const AFTER_TYPING_MS = 2500;

let keptUntil = 0;
let phase = "";
let touchedAt = 0;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (touchedAt = Date.now()), true);
}

/** @param {Session} session */
const everyone = ({ holder }) => (holder ? [holder, ...holder.added] : []);

/** A presenter may go back to put a slip right. @param {Session} session @param {State} state @param {You} guest */
const isSealed = ({ holder }, state, guest) => !holder?.compere && hasASecret(state, guest);

/** @param {Phone} phone @param {Session} session @param {You | undefined} guest */
function serve(phone, session, guest, keptFor = 0) {
  session.serving = guest?.player ?? null;
  keptUntil = Date.now() + keptFor;
  // The screen that is being drawn is still the last guest's, and is replaced before it is painted.
  queueMicrotask(() => {
    if (guest?.player === phone.you.player) return phone.redraw();
    phone.announce("");
    phone.open("");
  });
}

/** Takes the device from a guest who has finished with it. @param {Phone} phone @param {Session} session */
function passOn(phone, session) {
  const { state, you, panel } = phone;
  const guests = everyone(session);
  const [holder] = guests;
  const isServing = you.player === session.serving;
  const phaseNow = state.held ? "held" : state.phase;
  const isNewPhase = phase !== phaseNow;
  phase = phaseNow;
  if (phase !== "playing") {
    if (isNewPhase || !isServing) keep(phone, session, holder);
    return;
  }
  if (isNewPhase || isSealed(session, state, you)) keptUntil = 0;
  // In a race the keys are always out, so only a guest who is using them keeps the device.
  const hasKeys = isServing && Boolean(document.querySelector(".tool"));
  const isTyping = hasKeys && Date.now() - touchedAt < AFTER_TAKING_MS;
  if (panel || isTyping) keptUntil = Date.now() + AFTER_TYPING_MS;
  else if (isServing && !isNewPhase && isAwaited(state, you)) keptUntil = 0;
  else if (Date.now() >= keptUntil) {
    // A presenter taps in for everyone, so has nothing to hide and nobody to pass it to.
    const taps = holder.compere && !guests.some((guest) => mayBuzz(state, guest));
    keep(phone, session, taps ? (nextAwaited(state, guests) ?? holder) : undefined);
  }
}

/** @param {Phone} phone @param {Session} session @param {You | undefined} guest */
function keep(phone, session, guest) {
  if (session.serving !== (guest?.player ?? null)) serve(phone, session, guest);
}

/** @param {Phone} phone @param {Session} session @returns {Scene | undefined} Nothing while a guest has it. */
export function screen(phone, session) {
  const { state, you, panel } = phone;
  passOn(phone, session);
  if (you.player === session.serving || /^(menu|owner|offer:)/.test(panel)) return;

  const guests = everyone(session).filter(({ compere }) => !compere);
  const next = nextAwaited(state, guests);
  /** @param {You} guest @param {string} look */
  const name = (guest, look) => {
    const isBuzzer = mayBuzz(state, guest);
    const take = () => {
      serve(phone, session, guest, AFTER_TAKING_MS);
      if (isBuzzer) phone.move("buzz");
    };
    const points = !state.podiums && h("small", {}, number(guest.points));
    return button(guest.name, take, {
      look,
      key: guest.player,
      face: [face(guest.face), h("b.name", {}, guest.name), guest !== next && points],
      "data-seat": (state.podiums && guest.seat) ?? "none",
      "data-buzzer": isBuzzer,
      "data-solved": state.guessing && guest.solved,
      disabled: isSealed(session, state, guest),
    });
  };
  const others = guests.filter((guest) => guest !== next).map((guest) => name(guest, ".sharer"));
  const isBuzzing = guests.some((guest) => mayBuzz(state, guest));
  const line = state.paused ? t("page.paused") : state.line;
  const advice = state.guessing && !state.paused && t("devices.tap_to_solve");
  const isInPlay = state.board.includes("_");
  const toStrike = !isInPlay && strikeList(phone);
  return {
    name: "pass_on",
    line: next ? t("devices.pass_to", { name: next.name }) : line,
    note: isBuzzing ? t("devices.tap_to_buzz") : next ? t("devices.tap_your_name") : advice,
    aside: isInPlay && strikePuzzle(phone),
    controls: [
      next && name(next, ".main.huge.sharer"),
      h(".sharers", {}, others),
      toStrike && h(".sheet", { tabindex: 0 }, toStrike),
      row(placed(phone, "main", ".main")),
    ],
  };
}

/** The header, and under it the other guests, to pass the device to. @param {Phone} phone @param {Session} session @returns {Child} */
export function top(phone, session) {
  const { state, you, panel } = phone;
  const guests = everyone(session);
  if (you.player !== session.serving) {
    const name = t("devices.sharing", { count: guests.filter(({ compere }) => !compere).length });
    // A presenter's header has no face and no score.
    return header({ ...phone, you: { ...you, name, compere: true } });
  }
  const tabs = guests.map((guest) =>
    button(guest.name, () => serve(phone, session, guest, AFTER_TAKING_MS), {
      key: guest.player,
      face: [state.settings.teams > 0 && !guest.compere && shape(guest.seat), guest.name],
      "aria-current": guest === you && "true",
      disabled: isSealed(session, state, guest),
    }),
  );
  return [header(phone), !/^(menu|owner|offer:)/.test(panel) && h("nav.tabs", {}, tabs)];
}
