// The address at which guests join, for the host to send ahead.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Phone} phone */
export function linkToCopy({ you, announce, redraw }) {
  const link = you.menu?.link;
  const copy = () => {
    /** @type {HTMLInputElement} */ (document.querySelector(".copy input")).select();
    // The newer way, navigator.clipboard, is missing on plain HTTP.
    if (document.execCommand("copy")) announce(t("menu.copied"));
    redraw();
  };
  const field = h("input", { typed: link, readonly: true, "aria-label": t("menu.link") });
  return link && h(".row.copy", {}, field, button(t("menu.copy_link"), copy));
}
