// Stands in for net/link.js: carries messages to and from a room on a fake clock, in stage.py.

export const room = "ABCD";
export const watching = location.hash === "#watch";
export const saved = localStorage;
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("").padEnd(32, "0");

export class Link {
  up = true;
  elsewhere = false;
  downSince = 0;
  client = localStorage.client ?? randomId();

  constructor(on) {
    window.link = this;
    window.deliver = (messages) => {
      for (const [topic, body] of messages) on.message(topic, JSON.parse(body));
    };
    this.on = on;
    this.mend();
  }

  cut() {
    this.up = false;
    this.downSince = Date.now();
  }

  mend() {
    this.up = true;
    return window.exchange(null).then(window.deliver).then(this.on.ready);
  }

  subscribe() {}

  publish(command) {
    if (this.up) window.exchange(command).then(window.deliver);
  }
}
