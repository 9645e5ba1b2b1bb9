// What the board has told this guest, and commands resent until it answers them.

import { Link, randomId, room, saved } from "./link.js";

const RESEND_MS = 1000;
const BLIP_MS = 700;
const GONE_MS = 10000;
const QUIET_MS = { contestant: 400, crowd: 2000 };
// Resending more at once would break the gateway's rate limit.
const MOST_UNANSWERED = 20;
// Later than this, a command such as Pause would take its sender by surprise.
const PATIENCE_MS = 8000;
const IGNORED = { ok: false, rev: 0, error: "stale", message: "" };
const UNANSWERED = { ...IGNORED, error: "unanswered" };
const JOINED = `${room}.joined`;

export class Session {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {State | null} */
    this.published = null;
    this.stateAt = 0;
    /** Whether this page stands in for the TV. */
    this.far = false;
    /** @type {Protocol.Show | null} */
    this.show = null;
    /** @type {You | null} The guest who joined from this browser. */
    this.holder = null;
    /** @type {string | null} On a shared device, the id of the guest who has it now. */
    this.serving = null;
    this.returning = JOINED in saved;
    /** @type {Protocol.Claiming | null} */
    this.claim = null;
    this.claimHeard = false;
    this.online = true;
    /** @type {Map<string, {command: object, text: string, until: number, answer: (reply: Reply) => void}>} */
    this.unanswered = new Map();
    this.moving = false;
    this.movedRev = 0;
    this.link = new Link({
      ready: () => this.rejoin(),
      message: (topic, body) => this.receive(topic, body),
      change: changed,
      quietMs: () => QUIET_MS[this.you?.role === "contestant" ? "contestant" : "crowd"],
    });
    setInterval(() => this.resend(), RESEND_MS);
  }

  /** The guest for whom every screen is drawn, and every command sent. @returns {You | null} */
  get you() {
    const { holder, serving } = this;
    if (!holder?.added.length) return holder;
    const between = { ...holder, news: null, hint: null, seat: null };
    return [holder, ...holder.added].find(({ player }) => player === serving) ?? between;
  }

  /** The state as that guest sees it: a helping hand turns one more letter. @returns {State | null} */
  get state() {
    const [state, hint] = [this.published, this.you?.hint];
    if (!hint || hint.puzzle !== state?.puzzle) return state;
    /** @param {string} shown */
    const pick = (shown, hinted = shown) => (shown === "_" ? hinted : shown);
    /** @param {string[]} rows */
    const turned = (rows) => {
      const tiles = [...hint.board.replace(/ /g, "")];
      return rows.map((row) => row.replace(/\S/gu, (tile) => pick(tile, tiles.shift())));
    };
    return { ...state, board: turned([state.board])[0], tiles: turned(state.tiles) };
  }

  /** @returns {"" | "reconnecting" | "gone"} */
  get trouble() {
    const down = this.link.up || this.link.elsewhere ? 0 : Date.now() - this.link.downSince;
    if (!this.online || down > GONE_MS) return "gone";
    return down > BLIP_MS ? "reconnecting" : "";
  }

  /** What gets this guest's place back at another address, where the browser has another id. */
  get returnCode() {
    const digits = `${1e6 + (parseInt(this.link.client.slice(-8), 16) % 1e6)}`;
    return `${digits.slice(1, 4)} ${digits.slice(4)}`;
  }

  /** Whether a move has been made that the state does not show yet. */
  get busy() {
    return this.moving || (this.state?.rev ?? 0) < this.movedRev;
  }

  /** @param {boolean} far */
  setFar(far) {
    if (far && !this.far) this.link.subscribe("show");
    this.far = far;
  }

  /** @type {Send} */
  async send(type, fields) {
    if (this.you?.player !== this.holder?.player) fields = { as: this.serving, ...fields };
    const text = JSON.stringify([type, fields]);
    const waiting = [...this.unanswered.values()];
    // Someone who sees nothing happen taps again, and means it once.
    const isExtra = waiting.length >= MOST_UNANSWERED || waiting.some((it) => it.text === text);
    if (isExtra && type !== "join") return IGNORED;
    const arrives = ["join", "claim", "own"].includes(type);
    if (arrives) saved[JOINED] = "yes";
    if (type === "withdraw") this.claim = null;
    const command = { id: randomId().slice(20), type, ...fields };
    this.link.publish(command);
    // A move can wait, since the board refuses it once its prompt has passed.
    const until = arrives || "prompt" in command ? Infinity : Date.now() + PATIENCE_MS;
    return new Promise((answer) =>
      this.unanswered.set(command.id, { command, text, until, answer }),
    );
  }

  /** @type {Send} */
  async move(type, fields) {
    if (this.busy) return IGNORED;
    this.moving = true;
    const { prompt, puzzle } = this.state ?? {};
    const reply = await this.send(type, { prompt, puzzle, ...fields });
    this.moving = false;
    if (reply.ok) this.movedRev = reply.rev;
    return reply;
  }

  resend() {
    for (const [id, { command, until, answer }] of this.unanswered) {
      if (Date.now() < until) this.link.publish(command);
      else if (this.unanswered.delete(id)) answer(UNANSWERED);
    }
  }

  rejoin() {
    if (this.far) this.link.subscribe("show");
    this.resend();
    this.claimHeard = false;
    if (JOINED in saved) this.send("join");
    this.changed();
  }

  /** @param {You | null} you */
  become(you) {
    // A guest who is in the room goes on hearing from it while they wait for the laptop.
    if (!you?.offers.some(({ type }) => type === "withdraw")) this.claim = null;
    this.holder = you;
    this.returning = false;
  }

  /** @param {string} topic @param {any} body */
  receive(topic, body) {
    if (topic === "online") {
      this.online = body;
    } else if (topic === "state") {
      const before = this.published;
      if (before && before.boot !== body.boot) {
        this.movedRev = 0;
        this.rejoin();
      }
      if (before?.boot !== body.boot || before?.rev !== body.rev) this.stateAt = Date.now();
      this.published = body;
    } else if (topic === "show") {
      this.show = body;
    } else if (body.type === "ping") {
      return this.link.publish({ type: "pong", nonce: body.nonce, far: this.far });
    } else if (body.type === "you") {
      this.become(body);
    } else if (body.type === "claim") {
      this.claim = body;
      this.claimHeard = true;
    } else {
      if (body.error === "not_joined" && !this.claimHeard && !this.you?.reason) this.become(null);
      this.unanswered.get(body.id)?.answer(body);
      this.unanswered.delete(body.id);
    }
    this.changed();
  }
}
