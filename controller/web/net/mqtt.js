// The little of MQTT 3.1.1 that a phone needs: one connection, at QoS 0.

const CONNECT = 0x10;
const CONNACK = 0x20;
const PUBLISH = 0x30;
const SUBSCRIBE = 0x82;
const SUBACK = 0x90;
const PINGREQ = 0xc0;
const PINGRESP = 0xd0;

// Safari can stall while opening a socket, and a second try gets through.
const OPEN_MS = 2500;
const ANSWER_MS = 2000;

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
  /** @param {string} url @param {string} client @param {string[]} topics @param {Wire} on */
  constructor(url, client, topics, on) {
    this.on = on;
    this.topics = topics;
    this.ready = false;
    this.unread = new Uint8Array();
    this.timer = setTimeout(on.lost, OPEN_MS);
    this.socket = new WebSocket(url, "mqtt");
    this.socket.binaryType = "arraybuffer";
    // Level 4, a clean session, and a keep-alive long enough for a throttled tab.
    this.socket.onopen = () =>
      this.write(CONNECT, [...field("MQTT"), 4, 2, 0, 120, ...field(client)]);
    this.socket.onmessage = ({ data }) => this.read(new Uint8Array(data));
    this.socket.onclose = on.lost;
  }

  /** @param {string} topic @param {string} text */
  publish(topic, text) {
    if (this.ready) this.write(PUBLISH, [...field(topic), ...utf8(text)]);
  }

  /** A dead socket can look open for minutes: only an answer proves it alive. */
  ping(deadline = ANSWER_MS) {
    clearTimeout(this.timer);
    const wait = Math.min(this.on.quietMs() / 2, deadline);
    this.timer = setTimeout(() => {
      this.timer = setTimeout(this.on.lost, deadline - wait);
      this.on.late();
    }, wait);
    this.write(PINGREQ, []);
  }

  close() {
    clearTimeout(this.timer);
    this.ready = false;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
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
    } else if (type === CONNACK && body[1] === 0) {
      this.write(SUBSCRIBE, [0, 1, ...this.topics.flatMap((topic) => [...field(topic), 0])]);
    } else if (type === SUBACK && !body.includes(0x80)) {
      this.ready = true;
      this.on.ready();
    } else if (type !== PINGRESP) {
      this.on.lost();
    }
  }
}
