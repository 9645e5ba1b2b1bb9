"""A whole controller: it joins, starts the game if it can, and spins and calls to the end.

python controller.py http://HOST:PORT/ROOM
"""

import json
import secrets
import sys
from urllib.parse import urlsplit

from paho.mqtt import client as mqtt

url = urlsplit(sys.argv[1])
topic, key = f"whirling-disk/v1{url.path}", secrets.token_hex(16)
me, state, answered = None, {}, None


def send(type, **fields):
    command = {"id": secrets.token_hex(4), "type": type, **fields}
    client.publish(f"{topic}/in/{key}", json.dumps(command))


def on_connect(*_):
    client.subscribe([(f"{topic}/state", 0), (f"{topic}/out/{key}", 0)])
    send("join", name="Sam")


def on_message(_client, _data, message):
    global me, state, answered
    body = json.loads(message.payload)
    if message.topic.endswith("/state"):
        state = body
        print(state["board"], state["line"])
    else:
        me = body.get("player", me)
    if state.get("phase") == "over":
        client.disconnect()
    elif me and state and state["prompt"] != answered and (move := choose()):
        answered = state["prompt"]
        send(**move, prompt=answered)


def choose():
    if state["phase"] == "lobby":
        return {"type": "start"} if state["host"] == me else None
    if state["turn"] != me or not state["actions"]:
        return None
    kind = state["actions"][0]
    letters = state["vowels"] if kind == "buy" else "TNSRHLDCMPGBFYWKVXZJQ"
    letter = next((c for c in letters if c not in state["called"] + state["picks"]), "E")
    return {"type": "pass" if kind == "solve" else kind, "letter": letter}


client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2, key, transport="websockets")
client.on_connect, client.on_message = on_connect, on_message
client.connect(url.hostname, url.port)
client.loop_forever()
