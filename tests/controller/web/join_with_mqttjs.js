// Joins the board at the given address with MQTT.js, and prints the reply.

import mqtt from "mqtt";

const { host, pathname } = new URL(process.argv[2]);
const clientId = "c0ffee00".repeat(4);
const topics = `whirling-disk/v1${pathname}`;
const client = await mqtt.connectAsync(`ws://${host}/mqtt`, { clientId, reconnectPeriod: 0 });
await client.subscribeAsync(`${topics}/out/${clientId}`);
client.on("message", (_, payload) => {
  if (JSON.parse(payload).id !== "hello") return;
  console.log(payload.toString());
  client.end();
});
const join = { id: "hello", type: "join", name: "Node" };
await client.publishAsync(`${topics}/in/${clientId}`, JSON.stringify(join), { qos: 1 });
