// No button may appear under a finger and act at once. After each drawing this notes which buttons
// are new or have moved, and it ignores a tap on one that was meant for what was there before.

/** How long it takes to notice a change that the game has made. */
const NOTICE_MS = 400;
/** Taps closer together than this are one run, aimed at the screen on which it began. */
const RUN_GAP_MS = 500;
const LONGEST_RUN_MS = 3000;
const DOUBLE_TAP_MS = 350;
const FINGER_PX = 22;

/** Where each button is, since when, and whether the guest asked for it to be there.
 * @type {WeakMap<Element, {x: number, y: number, since: number, asked: boolean}>} */
const spots = new WeakMap();
/** The latest tap. If it is the second of a double tap, `doubles` is the time of the first. */
let tap = { at: -Infinity, x: NaN, y: NaN, key: "", runBegan: 0, doubles: Infinity };

/** Its place in the layout, which scrolling and animation do not change. @param {HTMLElement} part @returns {number[]} */
function placeOf(part) {
  const [x, y] = part.offsetParent
    ? placeOf(/** @type {HTMLElement} */ (part.offsetParent))
    : [0, 0];
  return [x + part.offsetLeft, y + part.offsetTop];
}

export function noteButtons() {
  // A change that the guest has just made is no surprise, unless their tap bounces.
  const asked = /click|input|popstate/.test(window.event?.type ?? "");
  for (const button of document.querySelectorAll("button")) {
    const [x, y] = placeOf(button);
    const was = spots.get(button);
    if (was && Math.hypot(x - was.x, y - was.y) < FINGER_PX) continue;
    spots.set(button, { x, y, since: performance.now(), asked });
  }
}

/** Notes a finger or a key coming down. @param {{x?: number, y?: number, key?: string}} event */
export function noteTap({ x = NaN, y = NaN, key }) {
  const at = performance.now();
  const isSame = key ? key === tap.key : Math.hypot(x - tap.x, y - tap.y) < FINGER_PX;
  const runBegan = at - tap.at < RUN_GAP_MS ? tap.runBegan : at;
  const doubles = isSame && at - tap.at < DOUBLE_TAP_MS ? tap.at : Infinity;
  tap = { at, x, y, key: key ?? "", runBegan, doubles };
}

/** Whether the latest tap cannot have been meant for this button. @param {Element | null} button */
export function isStray(button) {
  const spot = button && spots.get(button);
  if (!spot) return false;
  if (spot.asked) return tap.doubles <= spot.since;
  // Someone who hammers at the screen while waiting for the buzzer does mean to buzz.
  const inRun = tap.runBegan < spot.since && !button.matches(".buzzer");
  return tap.at - spot.since < (inRun ? LONGEST_RUN_MS : NOTICE_MS);
}

/** @param {MouseEvent} event */
function intercept(event) {
  const isDown = event.type === "pointerdown";
  if (isDown) noteTap(event);
  // A click that no finger made comes from a keyboard or a screen reader.
  else if (!event.detail) return;
  if (!isStray(/** @type {Element} */ (event.target).closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", intercept, true);
addEventListener("click", intercept, true);
