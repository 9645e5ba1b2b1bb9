// The page's MQTT against the packet codec that MQTT.js uses. test_tools.py runs this file.

import assert from "node:assert/strict";
import { test } from "node:test";
import mqtt from "mqtt-packet";
import { Connection } from "../../../controller/web/net/mqtt.js";

const CLIENT = "0123456789abcdef".repeat(2);

function connected(t, granted = [0, 0]) {
  const sent = [];
  const heard = [];
  const parser = mqtt.parser().on("packet", (packet) => sent.push(packet));
  const socket = { readyState: 1, send: (bytes) => parser.parse(Buffer.from(bytes)), close() {} };
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const connection = new Connection(socket, CLIENT, ["state", "out"], {
    ready: () => heard.push("ready"),
    quietMs: () => 400,
    heard() {},
    late: () => heard.push("late"),
    lost: () => heard.push("lost"),
    message: (topic, text) => heard.push([topic, text]),
  });
  const feed = (bytes) => connection.socket.onmessage({ data: Uint8Array.from(bytes).buffer });
  connection.socket.onopen();
  feed(mqtt.generate({ cmd: "connack", returnCode: 0 }));
  feed(mqtt.generate({ cmd: "suback", messageId: 1, granted }));
  return { connection, sent, heard, feed };
}

test("it connects cleanly, with no login or will, and subscribes at QoS 0", (t) => {
  const { sent, heard } = connected(t);
  const [{ protocolVersion, clean, clientId, username, will }, { subscriptions }] = sent;
  assert.deepEqual([protocolVersion, clean, clientId], [4, true, CLIENT]);
  assert.ok(!username && !will);
  assert.deepEqual(subscriptions, [
    { topic: "state", qos: 0 },
    { topic: "out", qos: 0 },
  ]);
  assert.deepEqual(heard, ["ready"]);
});

test("what it publishes is read back on each side of every length boundary", (t) => {
  const { connection, sent } = connected(t);
  for (const size of [0, 121, 122, 16377, 16378]) {
    const text = `Ż${"x".repeat(size)}`;
    connection.publish("in", text);
    const { topic, payload, qos, retain } = sent.at(-1);
    assert.deepEqual([topic, payload.toString(), qos, retain], ["in", text, 0, false]);
  }
});

test("packets are read however the frames cut them", (t) => {
  const { heard, feed } = connected(t);
  const texts = ["Ж😀".repeat(40), "true", "x".repeat(300)];
  const stream = Buffer.concat(
    texts.map((payload) => mqtt.generate({ cmd: "publish", topic: "state", payload, retain: true })),
  );
  for (const size of [1, 2, 7, stream.length]) {
    heard.length = 0;
    for (let at = 0; at < stream.length; at += size) feed(stream.subarray(at, at + size));
    assert.deepEqual(
      heard,
      texts.map((text) => ["state", text]),
    );
  }
});

test("a refused subscription is a lost connection", (t) => {
  assert.deepEqual(connected(t, [0, 128]).heard, ["lost"]);
});

test("a quiet socket is pinged, then doubted, and given up only if it does not answer", (t) => {
  const { sent, heard, feed } = connected(t);
  t.mock.timers.tick(400);
  assert.equal(sent.at(-1).cmd, "pingreq");
  feed(mqtt.generate({ cmd: "pingresp" }));
  t.mock.timers.tick(400);
  assert.deepEqual(heard, ["ready"]);
  t.mock.timers.tick(200);
  t.mock.timers.tick(1799);
  assert.deepEqual(heard, ["ready", "late"]);
  t.mock.timers.tick(1);
  assert.deepEqual(heard, ["ready", "late", "lost"]);
});

test("a socket that is still connecting is closed only once it has opened", () => {
  const seen = [];
  const socket = { readyState: 0, close: () => seen.push("closed") };
  new Connection(socket, CLIENT, [], { lost() {}, openedLate: () => seen.push("late") }).close();
  assert.deepEqual(seen, []);
  socket.onopen();
  assert.deepEqual(seen, ["closed", "late"]);
});
