"""The floor: Mosquitto's own WebSocket listener, and a process that answers each command with a
state of the size that it asks for, or else sends it back. No gateway, no game and no saving."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from controller.link import Connected, Endpoint, Message, MqttLink
from display.server.network.broker.choice import free_port
from engine.protocol.topics import Topics
from tests.support import needs

ROOM = "ECHO"
# Mosquitto 2.0 binds a WebSocket listener to loopback only if told that the address is IPv4.
_SETTINGS = """allow_anonymous true
set_tcp_nodelay true
listener {tcp} 127.0.0.1
listener {web} 127.0.0.1
protocol websockets
socket_domain ipv4
"""


@contextmanager
def floor() -> Iterator[int]:
    """Gives the WebSocket port."""
    tcp, web = free_port(), free_port()
    with ExitStack() as stack:
        settings = Path(stack.enter_context(tempfile.TemporaryDirectory()), "floor.conf")
        settings.write_text(_SETTINGS.format(tcp=tcp, web=web))
        for command in (
            [needs.program("mosquitto"), "-c", str(settings)],
            [sys.executable, "-m", __name__, str(tcp)],
        ):
            process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.terminate)
        assert process.stdout
        process.stdout.readline()
        yield web


def _echo(port: int) -> None:
    link, topics = MqttLink(Endpoint("mqtt", "127.0.0.1", port), "echo"), Topics(ROOM)
    link.subscribe(topics.commands("+"))
    while True:
        for event in link.poll(1):
            if isinstance(event, Connected):
                print("ready", flush=True)
            elif isinstance(event, Message) and b'"size"' not in event.payload:
                client = event.topic.rpartition("/")[2]
                link.publish(topics.replies(client), b'{"ok":true,' + event.payload[1:])
            elif isinstance(event, Message):
                asked = json.loads(event.payload)
                state = f'{{"boot":"echo","rev":{asked["rev"]},"pad":"'.ljust(asked["size"] - 2)
                link.publish(topics.state, f'{state}"}}'.encode(), retain=True)


if __name__ == "__main__":
    _echo(int(sys.argv[1]))
