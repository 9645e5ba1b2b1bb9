// The host's own picture. It is redrawn here, which turns it upright, makes any format that this
// browser can show into one that the TV can, and leaves behind where the photo was taken.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { act, ask, refuse, upload } from "./board.js";
import { known } from "./known.js";
import { filePicker } from "./parts.js";

const SIDE = 1600;
const QUALITY = 0.85;
const MOST_MEGABYTES = 40;

/** @type {string | null} */
let url = null;

/** @param {Promise<{url: string | null} | null>} asked */
async function show(asked) {
  const answer = await asked;
  if (answer) url = answer.url;
}

/** @type {Owner.Page} */
export const picture = {
  enter: () => show(ask("get_picture")),
  title: () => t("owner.picture"),
  body: () => [
    url && h("img.picture", { src: url, alt: t("owner.picture") }),
    h("p.note.hint", {}, t("owner.picture_hint", { megabytes: MOST_MEGABYTES })),
    filePicker(t("owner.choose_picture"), "image/*", send),
    url && button(t("owner.remove_picture"), () => show(act("remove_picture")), { look: ".quiet" }),
  ],
};

/** @param {File} file */
async function send(file) {
  if (!known.overview) return;
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return refuse(t("owner.file_too_large", { megabytes: MOST_MEGABYTES }));
  }
  const { bytes, side } = known.overview.limits;
  const scaled = await redrawn(file, Math.min(SIDE, side), bytes).catch(() => null);
  const sent = scaled ? await upload(scaled, bytes) : refuse(t("owner.bad_picture"));
  if (sent) await show(act("set_picture", { upload: sent }));
}

/** A logo keeps its see-through parts. @param {File} file @param {number} side @param {number} bytes */
async function redrawn(file, side, bytes) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  /** @param {string} type @returns {Promise<Blob | null>} */
  const as = (type) => new Promise((done) => canvas.toBlob(done, type, QUALITY));
  const lossless = file.type === "image/jpeg" ? null : await as("image/png");
  return lossless && lossless.size <= bytes ? lossless : as("image/jpeg");
}
