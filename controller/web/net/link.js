// Keeps one tab of this browser connected to the room.

import { Connection, PATIENCE } from "./mqtt.js";

const PROBE_MS = 400 * PATIENCE;
const PROBE_LIFE_MS = 2000 * PATIENCE;
const WAKE_ANSWER_MS = 400 * PATIENCE;
const DROPPED_AFTER_MS = 10000;

// A proxy may serve the board under a path, and a public room's link ends in its key.
export const room = location.pathname.slice(-4);
const KEY = location.search;
const GATEWAY = new URL(`mqtt${KEY}`, location.href).href;
const PREFIX = `whirling-disk/v1/${room}/`;

/** A second screen remembers nothing, so it cannot take the place of a guest in this browser. */
export const watching = location.hash === "#watch";
addEventListener(
  "hashchange",
  () => watching === (location.hash === "#watch") || location.reload(),
);

/** @type {Record<string, string>} */
export let saved = {};
try {
  localStorage.room = room;
  if (!watching) saved = localStorage;
} catch {
  // Storage is blocked, so the seat lasts as long as the page.
}

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /** @param {LinkOwner} on */
  constructor(on) {
    this.on = on;
    this.client = saved[`${room}.client`] ||= randomId();
    // The start of the id is a pass, which still opens the page once the link has been replaced.
    if (!watching) document.cookie = `in-${room}=${this.client.slice(0, 16)};max-age=604800`;
    this.tab = randomId();
    /** @type {Connection | null} */
    this.connection = null;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.unheard = false;
    /** @type {typeof import("./http.js") | null} Set while WebSockets do not get through. */
    this.http = null;
    this.probing = 0;
    this.downSince = Date.now();

    const wake = () => document.hidden || this.wake();
    addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    addEventListener("pagehide", () => this.elsewhere || delete saved.tab);
    addEventListener("storage", ({ key }) => {
      if (key !== "tab") return;
      if (this.elsewhere) this.drop();
      else wake();
    });
    wake();
  }

  /** Tabs share a client id and would evict each other, so the last one shown has it. */
  get elsewhere() {
    return (saved.tab ?? this.tab) !== this.tab;
  }

  get up() {
    return Boolean(this.connection?.ready);
  }

  get hung() {
    return this.socket?.readyState === 0;
  }

  wake() {
    saved.tab = this.tab;
    const { connection } = this;
    if (connection && !connection.ready) return;
    if (connection && Date.now() - connection.heardAt < DROPPED_AFTER_MS) {
      connection.ping(WAKE_ANSWER_MS);
    } else this.connect();
  }

  /** @param {object} command */
  publish(command) {
    this.connection?.publish(`${PREFIX}in/${this.client}`, JSON.stringify(command));
  }

  /** Adds a topic, for as long as this connection lasts. @param {string} name */
  subscribe(name) {
    if (this.up) this.connection?.subscribe([PREFIX + name]);
  }

  connect() {
    this.hangUp();
    if (this.hung && !this.http) return this.startProbing();
    this.unheard = true;
    let socket;
    try {
      socket = this.http
        ? new this.http.HttpSocket(GATEWAY)
        : (this.socket = new WebSocket(`ws${GATEWAY.slice(4)}`, "mqtt"));
    } catch {
      // Some filters and locked-down browsers forbid sockets outright.
      return this.startProbing();
    }
    const topics = ["state", "online", `out/${this.client}`].map((name) => PREFIX + name);
    this.connection = new Connection(socket, this.client, topics, {
      ...this.on,
      heard: () => {
        this.unheard = false;
        this.stopProbing();
      },
      openedLate: () => (this.http = null),
      late: () => this.startProbing(),
      message: (topic, text) =>
        text && this.on.message(topic.slice(PREFIX.length), JSON.parse(text)),
      lost: () => this.drop(),
    });
  }

  hangUp() {
    if (this.up) this.downSince = Date.now();
    this.connection?.close();
    this.connection = null;
  }

  drop() {
    const wasUp = this.up;
    this.hangUp();
    if (this.elsewhere) this.stopProbing();
    else this.startProbing();
    if (wasUp && this.probing) this.connect();
    this.on.change();
  }

  startProbing() {
    if (this.probing) return;
    this.probing = setInterval(() => this.probe(), PROBE_MS);
    if (this.up || (this.unheard && !this.http)) this.probe();
  }

  stopProbing() {
    clearInterval(this.probing);
    this.probing = 0;
  }

  /**
   * Browsers delay sockets for seconds after a few failures, so look for the board over HTTP.
   * An answer that overtakes a ping shows a dead socket, not a slow network, and one that
   * comes where a socket got none shows that the packets must go over HTTP too.
   */
  async probe() {
    const { probing } = this;
    const limit = new AbortController();
    setTimeout(() => limit.abort(), PROBE_LIFE_MS);
    const request = fetch(`./${KEY}`, { method: "HEAD", cache: "no-store", signal: limit.signal });
    const answer = await request.catch(() => null);
    // The link no longer works, and the gateway has a page that says so.
    if (answer?.headers.has("Whirling-Disk-Key-Wanted")) {
      location.reload();
    }
    if (!answer?.ok) return void (this.unheard = false);
    if (probing !== this.probing) return;
    if (!this.http && !this.up && (this.unheard || this.hung)) {
      // A browser remembers an import that failed, so each try has a name of its own.
      this.http = await import(`./http.js?${Date.now()}`).catch(() => null);
      if (probing !== this.probing) return;
    }
    this.stopProbing();
    if (new URL(answer.url).pathname.endsWith(room)) this.connect();
    else location.replace(answer.url + location.hash);
  }
}
