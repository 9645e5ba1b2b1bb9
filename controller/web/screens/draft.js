// A solution being typed. Some people type the whole phrase and some only the blanks, so the keys
// since the cursor was last placed are kept as they came, and laid on the tiles afresh after each.
// Older letters are kept by their place in the phrase, so they stay put as other tiles turn.

/** @typedef {{board: string, called: string[], vowels: string}} Puzzle */
/**
 * A key, with what showed at the time. `fresh` is the places of the tiles that had turned last.
 * @typedef {{letter: string, board: string, called: boolean, fresh: number[]}} Key
 */

/** The cursor's place after the last blank. */
const END = 999;
/** Only French has these vowels, and an Œ that people type as two letters. */
const FRENCH = "AEIOUY";
/** @type {Record<string, string>} Shown tiles whose key is not just the tile without its accent. */
const KEYS = { Œ: "O", Æ: "A", Ø: "O", Ł: "L" };

/** @param {string} tile @param {string} letter */
export const isTypedAs = (tile, letter) =>
  [tile, KEYS[tile], tile.normalize("NFD")[0]].includes(letter);

/** @param {string} tile */
const isLetter = (tile) => /[_\p{L}]/u.test(tile);

/** @param {string} board @param {(tile: string) => boolean} wanted */
const placesOf = (board, wanted) => [...board].flatMap((tile, at) => (wanted(tile) ? [at] : []));

/**
 * One way to read the keys: which blank each went in, and how many fit nowhere.
 * @param {Key[]} keys @param {number} next The place where they start.
 * @param {"whole" | "late" | "blanks"} typist Which shown tiles have a key too: all of them, only
 * one that has just turned under the finger, or none.
 */
function lay(keys, next, typist) {
  /** @type {Map<number, string>} */
  const letters = new Map();
  let [spare, strays, skips] = ["", 0, false];
  for (const { letter, board, called, fresh } of keys) {
    const tiles = [...board];
    const ahead = placesOf(board, isLetter).filter((at) => at >= next);
    const [blank = END, second = END] = ahead.filter((at) => tiles[at] === "_");
    const shown = ahead.find((at) => isTypedAs(tiles[at], letter)) ?? END;
    const missed = ahead.find((at) => fresh.includes(at) && isTypedAs(tiles[at], letter)) ?? END;
    if (called) {
      // It cannot be hidden. If it shows just past the next blank, that blank was left out.
      if (shown >= blank) strays++;
      if (shown < second) next = shown + 1;
    } else if (typist === "whole" && shown === ahead[0]) next = shown + 1;
    else if (typist === "late" && missed < blank) next = missed + 1;
    else if (blank === END) spare += letter;
    else {
      skips ||= blank > ahead[0];
      letters.set(blank, letter);
      next = blank + 1;
    }
  }
  return { letters, next, spare, strays: strays + spare.length, skips };
}

/** @param {Key[]} keys */
const withLigatures = (keys) =>
  keys.filter((_, at) => !/^OE[UI]$/.test([-1, 0, 1].map((by) => keys[at + by]?.letter).join("")));

export class Draft {
  /** @param {Partial<Draft>} [kept] What JSON made of an earlier one. */
  constructor(kept) {
    /** @type {Puzzle} */
    this.puzzle = { board: "", called: [], vowels: "" };
    /** @type {Record<number, string>} */
    this.older = {};
    /** Older letters for which there was no blank. */
    this.overflow = "";
    /** @type {Key[]} */
    this.keys = [];
    /** Where the keys start. */
    this.from = 0;
    /** @type {number[]} The places of the tiles that turned last. */
    this.fresh = [];
    Object.assign(this, kept);
  }

  /** @param {Puzzle} puzzle */
  follow({ board, called, vowels }) {
    if (board !== this.puzzle.board)
      this.fresh = this.blanks.filter((at) => [...board][at] !== "_");
    this.puzzle = { board, called, vowels };
  }

  get blanks() {
    return placesOf(this.puzzle.board, (tile) => tile === "_");
  }

  /** The ways to read the keys that leave the fewest over, the likeliest first. */
  readings() {
    const { keys, from, blanks, puzzle } = this;
    /** @param {number} start */
    const startingAt = (start) =>
      (puzzle.vowels === FRENCH ? [keys, withLigatures(keys)] : [keys]).flatMap((typed) => {
        const whole = lay(typed, start, "whole");
        const others = [lay(typed, start, "blanks")];
        if (typed.some(({ fresh }) => fresh.length)) others.unshift(lay(typed, start, "late"));
        return whole.skips ? [...others, whole] : [whole, ...others];
      });
    // A solution that was typed in full needs no cursor.
    const inFull = startingAt(0).filter(({ letters }) => blanks.every((at) => letters.has(at)));
    const all = [...startingAt(from), ...inFull];
    const fewest = Math.min(...all.map(({ strays }) => strays));
    return all.filter(({ strays }) => strays === fewest);
  }

  /** What is in the blanks, without the letters that the board has ruled out since. */
  letters(reading = this.readings()[0]) {
    const letters = this.blanks.map((at) => [at, reading.letters.get(at) ?? this.older[at]]);
    const kept = letters.filter(([, it]) => it && !this.puzzle.called.includes(`${it}`));
    return /** @type {Record<number, string>} */ (Object.fromEntries(kept));
  }

  /** The board with these letters in it. */
  fill(letters = this.letters()) {
    return [...this.puzzle.board].map((tile, at) => letters[at] ?? tile).join("");
  }

  /** What to send, once the keys can be read so as to fill every blank. */
  get solution() {
    const filled = this.readings().map((reading) => this.fill(this.letters(reading)));
    return filled.find((text) => !text.includes("_"));
  }

  /** The letters that are left over. They are not sent. */
  get spare() {
    return this.readings()[0].spare || this.overflow;
  }

  /** The blank that the next letter goes in. */
  get cursor() {
    const [{ next }] = this.readings();
    return this.blanks.find((at) => at >= next) ?? END;
  }

  get gaps() {
    const letters = this.letters();
    return this.blanks.filter((at) => !letters[at]);
  }

  /** @param {string} letter */
  type(letter) {
    const { board, called } = this.puzzle;
    const key = { letter, board, called: called.includes(letter), fresh: this.fresh };
    if (!this.keys.length) {
      const isOneShort = this.gaps[0] === this.blanks.pop();
      if (this.cursor === END) this.clear();
      else if (isOneShort && !key.called) this.makeRoom();
    }
    this.keys.push(key);
    this.overflow = "";
  }

  erase() {
    const { cursor } = this;
    if (this.keys.length) {
      this.keys.pop();
      if (this.cursor < cursor) delete this.older[this.cursor];
    } else if (this.overflow && cursor !== END) this.closeUp();
    else {
      const typed = Object.keys(this.letters()).map(Number);
      this.moveTo(typed.filter((at) => at <= cursor).pop() ?? 0);
      delete this.older[this.from];
      this.overflow = "";
    }
  }

  /** @param {Record<number, string>} letters What takes the place of all that was typed. */
  clear(letters = {}) {
    Object.assign(this, { older: letters, overflow: "", keys: [], from: 0 });
  }

  /** @param {number} place */
  moveTo(place) {
    Object.assign(this, { older: this.letters(), overflow: this.spare, keys: [], from: place });
  }

  /** @param {number} by */
  step(by) {
    const stops = [...this.blanks, END];
    this.moveTo(stops[(stops.indexOf(this.cursor) + by + stops.length) % stops.length]);
  }

  /** A tap chooses a tile. A second one makes a gap there, or closes it. @param {number} place */
  tap(place) {
    const isSecond = place === this.from && place === this.cursor && !this.keys.length;
    this.moveTo(place);
    if (isSecond && this.older[place]) this.makeRoom();
    else if (isSecond) this.closeUp();
  }

  /** After a break, typing goes on at the first gap, or starts afresh if there is none. */
  resume() {
    const { solution, gaps, cursor, blanks } = this;
    if (solution) this.clear(this.fitted(solution));
    if (solution) this.moveTo(END);
    else if (gaps[0] !== cursor) this.moveTo((blanks[blanks.indexOf(gaps[0]) - 1] ?? -1) + 1);
  }

  /** Pushes letters along from the cursor, as far as the next gap. */
  makeRoom() {
    const { cursor } = this;
    const older = (this.older = this.letters());
    let carried = "";
    for (const at of this.blanks.filter((at) => at >= cursor)) {
      [older[at], carried] = [carried, older[at]];
      if (!carried) return;
    }
    this.overflow = carried + this.overflow;
  }

  /** Pulls the letters after the cursor back by one. */
  closeUp() {
    const { cursor, older, overflow } = this;
    const after = this.blanks.filter((at) => at >= cursor);
    after.forEach((at, nth) => (older[at] = after[nth + 1] ? older[after[nth + 1]] : overflow[0]));
    this.overflow = overflow.slice(1);
  }

  /** The letters that a whole solution puts in the blanks, if it fits. @param {string} text */
  fitted(text) {
    const letters = text.toUpperCase().match(/\p{L}/gu) ?? [];
    const places = placesOf(this.puzzle.board, isLetter);
    if (letters.length !== places.length) return;
    return Object.fromEntries(this.blanks.map((at) => [at, letters[places.indexOf(at)]]));
  }
}
