// The little of MQTT 3.1.1 that a phone needs: one connection, at QoS 0.

const CONNECT = 0x10;
const CONNACK = 0x20;
const PUBLISH = 0x30;
const SUBSCRIBE = 0x82;
const SUBACK = 0x90;
const PINGREQ = 0xc0;
const PINGRESP = 0xd0;

/** Over the internet a round trip may take 300 ms, and opening a socket takes three. */
export const PATIENCE = globalThis.location?.protocol === "https:" ? 3 : 1;
const OPEN_MS = 1000 * PATIENCE;
const ANSWER_MS = 1500 + 500 * PATIENCE;

/** @param {string} text */
const utf8 = (text) => [...new TextEncoder().encode(text)];
/** @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @param {string} text */
function field(text) {
  const bytes = utf8(text);
  return [bytes.length >> 8, bytes.length & 255, ...bytes];
}

export class Connection {
  /** @param {Socket} socket @param {string} client @param {string[]} topics @param {Wire} on */
  constructor(socket, client, topics, on) {
    this.on = on;
    this.ready = false;
    this.unread = new Uint8Array();
    this.heardAt = 0;
    this.timer = setTimeout(on.lost, OPEN_MS);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(on.lost, ANSWER_MS);
      // Level 4, a clean session, and no keep-alive.
      this.write(CONNECT, [...field("MQTT"), 4, 2, 0, 0, ...field(client)]);
      this.subscribe(topics);
    };
    socket.onmessage = ({ data }) => this.read(new Uint8Array(data));
    socket.onclose = on.lost;
  }

  /** @param {string[]} topics */
  subscribe(topics) {
    this.write(SUBSCRIBE, [0, 1, ...topics.flatMap((topic) => [...field(topic), 0])]);
  }

  /** @param {string} topic @param {string} text */
  publish(topic, text) {
    if (this.ready) this.write(PUBLISH, [...field(topic), ...utf8(text)]);
  }

  /** A dead socket can look open for minutes: only an answer proves it alive. */
  ping(deadline = ANSWER_MS) {
    clearTimeout(this.timer);
    const wait = Math.min((this.on.quietMs() * PATIENCE) / 2, deadline);
    this.timer = setTimeout(() => {
      this.timer = setTimeout(this.on.lost, deadline - wait);
      this.on.late();
    }, wait);
    this.write(PINGREQ, []);
  }

  close() {
    clearTimeout(this.timer);
    this.ready = false;
    const { socket } = this;
    socket.onmessage = socket.onclose = null;
    if (socket.readyState) return socket.close();
    // Closing one that is still connecting can break Safari's sockets until it restarts.
    socket.onopen = () => {
      socket.close();
      this.on.openedLate();
    };
  }

  /** @param {number} type @param {number[]} body */
  write(type, body) {
    const head = [type];
    let size = body.length;
    for (; size > 127; size >>= 7) head.push((size & 127) | 128);
    this.socket.send(new Uint8Array([...head, size, ...body]));
  }

  /** @param {Uint8Array} frame Any part of a packet, or several. */
  read(frame) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ping(), this.on.quietMs());
    this.heardAt = Date.now();
    this.on.heard();
    this.unread = new Uint8Array([...this.unread, ...frame]);
    for (;;) {
      const bytes = this.unread;
      let start = 1;
      let size = 0;
      do {
        if (start >= bytes.length) return;
        size |= (bytes[start] & 127) << (7 * (start - 1));
      } while (bytes[start++] > 127);
      if (start + size > bytes.length) return;
      this.unread = bytes.slice(start + size);
      this.handle(bytes[0] & 0xf0, bytes.slice(start, start + size));
    }
  }

  /** @param {number} type @param {Uint8Array} body */
  handle(type, body) {
    if (type === PUBLISH) {
      const end = 2 + body[0] * 256 + body[1];
      this.on.message(textOf(body.slice(2, end)), textOf(body.slice(end)));
    } else if (type === SUBACK && !body.includes(0x80)) {
      if (this.ready) return;
      this.ready = true;
      this.on.ready();
    } else if (type === CONNACK ? body[1] : type !== PINGRESP) {
      this.on.lost();
    }
  }
}
