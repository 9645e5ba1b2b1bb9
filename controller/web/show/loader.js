// Fetches the show for whoever has no TV: a wide screen, a phone that asks, or a second screen.

import { saved } from "../net/link.js";
import { button } from "../ui/controls.js";
import { addStyles, h } from "../ui/dom.js";
import { addWords, t } from "../ui/words.js";

const WIDE = matchMedia("(min-width: 900px) and (min-height: 521px) and (orientation: landscape)");

/** @type {typeof import("./main.js") | undefined} */
let show;
/** @type {Promise<unknown> | undefined} */
let loading;
let failed = false;

/** @param {Session} session */
function fetched(session) {
  if (session.link.up) {
    loading ??= Promise.all([
      import("./main.js"),
      ...["show", "cards", "layouts", "story"].map((name) => addStyles(`static/show/${name}.css`)),
      ...["show", "tv", "photos"].map(addWords),
    ])
      .then(([module]) => (show = module))
      .then(session.changed, () => (failed = true));
  }
  return show;
}

/** Resolves once a screen that gets the show unasked has it. @param {Session} session */
export function prepare(session) {
  if (!WIDE.matches) return;
  session.setFar(true);
  fetched(session);
  return loading;
}

/** @param {string} key @param {() => unknown} press */
const link = (key, press) => button(t(key), press, { look: ".link" });

/**
 * The show that goes with a guest's controls, or the offer of it.
 * @param {Phone} phone @param {Scene} scene @param {Session} session
 */
export function farShow(phone, scene, session) {
  const offers = /^(lobby|watch|menu)$/.test(scene.name);
  session.setFar(WIDE.matches || (phone.state.public && Boolean(saved.far)));
  delete document.body.dataset.show;
  // A browser remembers a failed import until the page is reloaded.
  if (failed) return offers && link("page.no_tv", () => location.reload());
  if (session.far) return fetched(session)?.forGuest(phone, scene, session, WIDE.matches);
  const ask = () => {
    saved.far = "yes";
    phone.open("");
  };
  return offers && phone.state.public && link("page.no_tv", ask);
}

/** The page at `#watch`, which has no guest and no controls. @param {Session} session */
export function secondScreen(session) {
  session.setFar(true);
  const retry = failed && link("page.reload", () => location.reload());
  return fetched(session)?.alone(session) ?? h("main.join", {}, retry);
}
