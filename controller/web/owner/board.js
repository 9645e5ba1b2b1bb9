// Asking the board. It checks for itself, each time, that this browser is the owner's.

import { randomId, room, saved } from "../net/link.js";
import { t } from "../ui/words.js";

/** In base64, each fits the gateway's limit, which is larger once the board has accepted one. */
const FIRST_PIECE_BYTES = 21 * 1024;
const PIECE_BYTES = 384 * 1024;

/** What the screen shows of the requests. */
export const status = { waiting: 0, problem: "", error: "", progress: "", changed: () => {} };

/**
 * The answer, or null with the reason in `status.problem` and its code in `status.error`.
 * @param {string} type @param {object} fields @returns {Promise<any>}
 */
export async function ask(type, fields = {}) {
  status.waiting += 1;
  const { answer, problem, error } = await request(type, fields);
  status.waiting -= 1;
  if (problem) Object.assign(status, { problem, error: error ?? "failed" });
  setTimeout(status.changed); // After the caller has taken the answer.
  return answer;
}

/** Like `ask`, for something that the owner has just pressed. @type {typeof ask} */
export function act(type, fields) {
  status.problem = "";
  const answer = ask(type, fields);
  status.changed();
  return answer;
}

/** @param {string} problem */
export function refuse(problem) {
  status.problem = problem;
  status.changed();
  return null;
}

/** @param {string} type @param {object} fields */
export async function request(type, fields) {
  try {
    const response = await fetch("owner", {
      method: "POST",
      headers: { Authorization: `Bearer ${saved[`${room}.client`]}` },
      body: JSON.stringify({ type, ...fields }),
    });
    if (response.ok) return { answer: await response.json(), problem: "" };
    if (response.status === 422) {
      const { message, error } = await response.json();
      return { answer: null, problem: message, error };
    }
    return {
      answer: null,
      problem: t(response.status === 403 ? "owner.not_owner" : "owner.failed"),
    };
  } catch {
    return { answer: null, problem: t("owner.no_answer") };
  }
}

/**
 * Sends a file in pieces, and gives the name by which the board knows it.
 * @param {Blob} file @param {number} most In bytes.
 */
export async function upload(file, most) {
  if (file.size > most) return refuse(t("owner.file_too_large", { megabytes: most / 2 ** 20 }));
  const upload = randomId();
  let offset = 0;
  do {
    const end = offset + (offset ? PIECE_BYTES : FIRST_PIECE_BYTES);
    const piece = await inBase64(file.slice(offset, end));
    if (piece === null) return refuse(t("owner.unopened"));
    const percent = Math.round((100 * offset) / file.size);
    status.progress = offset ? t("owner.sending", { percent }) : "";
    const sent = await act("upload", { upload, size: file.size, offset, piece });
    status.progress = "";
    if (!sent) return null;
    offset = end;
  } while (offset < file.size);
  return upload;
}

/** @param {Blob} piece @returns {Promise<string | null>} Null if the file cannot be read. */
function inBase64(piece) {
  const reader = new FileReader();
  reader.readAsDataURL(piece);
  return new Promise((done) => {
    reader.onload = () => done(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => done(null);
  });
}

/** Saves the file that a request answers with. @param {string} file @param {Promise<any>} asked */
export async function download(file, asked) {
  const answer = await asked;
  if (answer) save(file, [answer.base64]);
}

/** The same, for a request that gets a large file ready. @param {string} file @param {Promise<any>} asked */
export async function downloadInPieces(file, asked) {
  const { download, size } = (await asked) ?? {};
  const pieces = [];
  for (let offset = 0; offset < size;) {
    status.progress = t("owner.fetching", { percent: Math.round((100 * offset) / size) });
    const piece = await act("download_piece", { download, offset });
    status.progress = "";
    if (!piece) return;
    pieces.push(piece.base64);
    offset += piece.size;
  }
  if (size) save(file, pieces);
}

/** @param {string} file @param {string[]} pieces In base64. */
function save(file, pieces) {
  const type = file.endsWith(".txt") ? "text/plain" : "application/octet-stream";
  const bytes = pieces.map((piece) => Uint8Array.from(atob(piece), (byte) => byte.charCodeAt(0)));
  const href = URL.createObjectURL(new Blob(bytes, { type }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
