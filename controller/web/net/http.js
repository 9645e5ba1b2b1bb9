// Stands in for a WebSocket, with plain HTTP requests. It is loaded only when sockets fail.

// The gateway answers a poll within 4 seconds, even with nothing to say.
const REQUEST_MS = 7000;
const LARGEST_BODY = 16384;

/** @implements {Socket} */
export class HttpSocket {
  /** @param {string} gateway */
  constructor(gateway) {
    this.readyState = 1;
    this.binaryType = "arraybuffer";
    /** @type {Socket["onopen"]} */
    this.onopen = null;
    /** @type {Socket["onmessage"]} */
    this.onmessage = null;
    /** @type {Socket["onclose"]} */
    this.onclose = null;
    /** @type {number[]} */
    this.unsent = [];
    this.path = "";
    this.sending = false;
    this.stop = new AbortController();
    queueMicrotask(() => this.receive(gateway).catch(() => this.close()));
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    this.unsent.push(...bytes);
    if (this.path && !this.sending) this.flush().catch(() => this.close());
  }

  close() {
    if (this.stop.signal.aborted) return;
    this.stop.abort();
    this.onclose?.(new CloseEvent("close"));
  }

  /**
   * The first request carries CONNECT, and its answer names the session.
   * @param {string} gateway
   */
  async receive(gateway) {
    this.onopen?.(new Event("open"));
    let answer = await this.request(gateway, this.take());
    this.path = `.${answer.location}`;
    for (let read = 0; ; answer = await this.request(`${this.path}?read=${read}`)) {
      read += answer.data.byteLength;
      if (answer.data.byteLength) this.onmessage?.(new MessageEvent("message", answer));
    }
  }

  /** One request at a time keeps the packets in order. */
  async flush() {
    this.sending = true;
    while (this.unsent.length) await this.request(this.path, this.take());
    this.sending = false;
  }

  take() {
    return new Uint8Array(this.unsent.splice(0, LARGEST_BODY));
  }

  /** @param {string} url @param {BodyInit} [body] */
  async request(url, body) {
    const timer = setTimeout(() => this.close(), REQUEST_MS);
    const method = body ? "POST" : "GET";
    const { signal } = this.stop;
    // Under the page's own policy, some browsers would hide the Origin that the gateway checks.
    const referrerPolicy = "origin";
    const answer = await fetch(url, { method, body, signal, referrerPolicy, cache: "no-store" });
    if (!answer.ok) throw new Error(await answer.text());
    const data = await answer.arrayBuffer();
    clearTimeout(timer);
    return { data, location: answer.headers.get("Location") };
  }
}
