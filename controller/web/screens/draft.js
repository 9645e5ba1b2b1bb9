// A solution being typed. Letters are kept by their place in the phrase, so they stay put as
// other tiles turn.

const NOWHERE = Infinity;
/** @type {Record<string, string>} */
const LIGATURES = { OE: "Œ", AE: "Æ" };

export class Draft {
  /** @param {[number, string][]} letters */
  constructor(letters = []) {
    this.letters = new Map(letters);
    /** @type {string[]} */
    this.tiles = [];
    /** @type {number[]} */
    this.blanks = [];
    this.cursor = -1;
    /** Where the last letter went, until the cursor is moved. */
    this.typedAt = NOWHERE;
  }

  get gaps() {
    return this.blanks.filter((at) => !this.letters.has(at));
  }

  /** Drops the letters that the board has ruled out. @param {{board: string, called: string[]}} state */
  follow({ board, called }) {
    this.tiles = [...board];
    this.blanks = this.tiles.flatMap((tile, at) => (tile === "_" ? [at] : []));
    for (const [at, letter] of this.letters) {
      if (this.tiles[at] !== "_" || called.includes(letter)) this.letters.delete(at);
    }
    if (!this.blanks.includes(this.cursor)) this.cursor = this.gapFrom(this.cursor);
  }

  /** @param {number} place */
  gapFrom(place) {
    return this.gaps.find((at) => at >= place) ?? this.gaps[0] ?? NOWHERE;
  }

  fill() {
    return this.tiles.map((tile, at) => this.letters.get(at) ?? tile).join("");
  }

  /** Goes on to the next empty tile. Only a full draft is typed over. @param {string} letter */
  type(letter) {
    if (this.cursor === NOWHERE) return this.joinLigature(letter);
    const wasFull = !this.gaps.length;
    const at = (this.typedAt = this.cursor);
    this.letters.set(at, letter);
    this.cursor = wasFull ? (this.blanks.find((next) => next > at) ?? NOWHERE) : this.gapFrom(at);
  }

  /** One letter too many shows that an OE was meant for one tile. @param {string} extra */
  joinLigature(extra) {
    const typed = [...this.blanks.map((at) => this.letters.get(at)), extra].join("");
    const pair = /[OA]E(?=[UI])/.exec(typed) ?? /[OA]E/.exec(typed);
    if (!pair || typed.endsWith(extra + extra)) return;
    const joined = typed.slice(0, pair.index) + LIGATURES[pair[0]] + typed.slice(pair.index + 2);
    this.blanks.forEach((at, nth) => this.letters.set(at, joined[nth]));
  }

  erase() {
    const before = this.blanks.filter((at) => at < this.cursor && this.letters.has(at)).pop();
    const target = [this.typedAt, this.cursor, before].find((at) => this.letters.has(at ?? -1));
    if (target === undefined) return;
    this.letters.delete(target);
    this.moveTo(target);
  }

  /** @param {number} place */
  moveTo(place) {
    this.cursor = place;
    this.typedAt = NOWHERE;
  }

  /** @param {number} by */
  step(by) {
    const { blanks } = this;
    const now = this.cursor === NOWHERE ? blanks.length : blanks.indexOf(this.cursor);
    this.moveTo(blanks[now + by] ?? blanks[by < 0 ? blanks.length - 1 : 0]);
  }

  /** The letters that a whole solution puts in the blanks, if it fits. @param {string} text */
  fitted(text) {
    const letters = text.toUpperCase().match(/\p{L}/gu) ?? [];
    const places = [...this.tiles.keys()].filter((at) => /[_\p{L}]/u.test(this.tiles[at]));
    if (letters.length !== places.length) return null;
    return new Map(this.blanks.map((at) => [at, letters[places.indexOf(at)]]));
  }
}
