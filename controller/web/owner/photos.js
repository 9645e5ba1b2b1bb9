// An event's picture and its puzzles' photos: one at a time, or many that are then matched.

import { button, row, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { refuse, status, upload } from "./board.js";
import { edit, known } from "./known.js";
import { filePicker } from "./parts.js";
import { thumbnail } from "./thumbnails.js";

const IMAGES = "image/*,.heic,.heif";
const TITLE = "title";

/** The places that a photo is on its way to: a row's mark, or `TITLE`. @type {Set<unknown>} */
const arriving = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The photos that the owner has yet to match, and the marks of the puzzles that they may go to. */
let unmatched = { photos: /** @type {string[]} */ ([]), marks: /** @type {number[]} */ ([]) };

/**
 * One goes at a time, so that each is safe as soon as can be. Gives "" or else what went wrong.
 * @param {Owner.Event} event @param {Owner.Row | null} to Null for the event's picture.
 * @param {File} file
 */
function send(event, to, file) {
  const place = to?.mark ?? TITLE;
  arriving.add(place);
  status.changed();
  const done = queue.then(async () => {
    const sent = await upload(file, known.overview?.limits.photo ?? Infinity);
    const fields = { upload: sent, at: to?.at ?? event.start, mark: to?.mark };
    const isKept = sent && !(await edit(event, to ? "set_photo" : "set_picture", fields));
    arriving.delete(place);
    status.changed();
    return isKept ? "" : `${file.name}: ${status.problem}`;
  });
  queue = done;
  return done;
}

/** @param {Owner.Event} event @param {Owner.Row | null} to @param {string} label @param {string} face */
function frame(event, to, label, face) {
  const name = to ? to.photo : event.picture;
  return filePicker(label, IMAGES, (file) => send(event, to, file), {
    look: ".frame",
    face: name
      ? [thumbnail(name), to?.photo_is_clue && h("mark", {}, t("owner.clue_badge"))]
      : [h("b", {}, "+"), face],
    "data-filled": Boolean(name),
    "data-arriving": arriving.has(to?.mark ?? TITLE),
  });
}

/** @param {Owner.Event} event */
export const titlePicture = (event) => frame(event, null, t("owner.picture"), t("owner.picture"));

/** @param {Owner.Event} event @param {Owner.Row} to */
export const puzzlePhoto = (event, to) =>
  frame(event, to, t("owner.photo_for", { number: to.at + 1 }), t("owner.photo"));

/** In a puzzle's editor. Each acts at once. @param {Phone} phone @param {Owner.Event} event @param {Owner.Row} of */
export function photoTools(phone, event, of) {
  const { at, mark, photo, photo_is_clue } = of;
  if (!photo) return h(".photo-tools", {}, puzzlePhoto(event, of));
  const flip = () => edit(event, "set_photo_as_clue", { at, mark, is_clue: !photo_is_clue });
  const remove = () => edit(event, "set_photo", { at, mark, upload: null });
  const move = () => match(phone, [photo], event.rows);
  return h(
    ".photo-tools",
    {},
    puzzlePhoto(event, of),
    toggle(t("owner.photo_is_clue"), photo_is_clue, flip),
    row(
      event.rows.length > 1 && button(t("owner.move_photo"), move),
      button(t("owner.remove_photo"), remove, { look: ".quiet" }),
    ),
  );
}

/** Each is put with a puzzle at once, so none is lost if the matching is left. @param {Phone} phone @param {Owner.Event} event */
export function manyPhotos(phone, event) {
  const bare = event.rows.filter(({ photo, mark }) => !photo && !arriving.has(mark));
  /** @param {File[]} files */
  const sendAll = async (...files) => {
    files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const sent = files.slice(0, bare.length).map((file, at) => send(event, bare[at], file));
    const problems = (await Promise.all(sent)).filter(Boolean);
    const spare = files.length - bare.length;
    if (spare > 0) problems.push(t("owner.spare_photos", { count: spare }));
    const marks = bare.map(({ mark }) => mark);
    const rows = known.event?.rows.filter(({ mark }) => marks.includes(mark)) ?? [];
    const photos = rows.flatMap(({ photo }) => photo ?? []);
    if (phone.panel === "owner/event" && rows.length > 1) match(phone, photos, rows);
    setTimeout(() => refuse(problems.join(" "))); // After a new screen has cleared the last.
  };
  if (arriving.size > 1)
    return h("p.picker", {}, t("owner.photos_to_go", { count: arriving.size }));
  return bare.length > 1 && filePicker(t("owner.add_photos"), IMAGES, sendAll, { multiple: true });
}

/** @param {Phone} phone @param {string[]} photos @param {Owner.Row[]} rows */
function match(phone, photos, rows) {
  unmatched = { photos, marks: rows.map(({ mark }) => mark) };
  if (photos.length) phone.open("owner/event/photos");
}

/** @type {Owner.Page} */
export const matching = {
  enter(phone) {
    if (!unmatched.photos.length) setTimeout(() => phone.leave("owner/event")); // After a reload.
  },
  title: () => t("owner.which_puzzle"),
  actions: (phone) =>
    unmatched.photos.length > 1 && button(t("owner.keep_order"), () => phone.leave("owner/event")),
  body(phone) {
    const [{ event }, [photo]] = [known, unmatched.photos];
    if (!event || !photo) return null;
    const rows = event.rows.filter(({ mark }) => unmatched.marks.includes(mark));
    const holder = rows.find((each) => each.photo === photo);
    unmatched.photos.forEach(thumbnail); // So that the next is there at once.
    /** @param {Owner.Row} to */
    const choose = async ({ at, mark }) => {
      const swap = { at, mark, other_at: holder?.at, other_mark: holder?.mark };
      if (status.waiting || (holder && (await edit(event, "swap_photos", swap)))) return;
      const marks = unmatched.marks.filter((each) => each !== mark);
      unmatched = { photos: unmatched.photos.slice(1), marks };
      if (!unmatched.photos.length || marks.length < 2) phone.leave("owner/event");
      status.changed();
    };
    return h(
      ".matching",
      {},
      h("figure", {}, thumbnail(photo)),
      h(
        "",
        {},
        rows.map((each) => button(each.phrase, () => choose(each), { key: each.at, dir: "auto" })),
      ),
    );
  },
};
