"""Real brokers and gateways on loopback, and waiting for what comes through them."""

import getpass
import secrets
import socket
import subprocess
import time
from contextlib import contextmanager

from controller.link import Connected, Endpoint, Message, MqttLink
from display.server.network.broker.choice import free_port
from display.server.network.services import Network
from tests.support import needs
from tests.support.boards import wait_for

BROKERS = ["mosquitto", "embedded"]
PATIENCE = 30


def eventually(condition):
    return wait_for(condition, PATIENCE)


@contextmanager
def running(broker, port=0, address=None, **options):
    """A ready Network, which notes what it reports in `presence` and `warnings`."""
    needs.broker(broker)
    presence, warnings = [], []
    options |= {"on_presence": lambda *news: presence.append(news), "on_warning": warnings.append}
    with Network(broker, "127.0.0.1", port, address, **options) as network:
        network.presence, network.warnings = presence, warnings
        network.wait_ready()
        yield network


def gateway_of(network):
    return Endpoint.parse(f"ws://127.0.0.1:{network.port}/mqtt")


class Peer:
    """A link, with what it has heard and not yet been asked about."""

    def __init__(self, link, *topics):
        self.link = link
        self.publish = link.publish
        self._heard = []
        for topic in topics:
            link.subscribe(topic)

    @classmethod
    def at(cls, endpoint, *topics, client=None):
        peer = cls(MqttLink(endpoint, client or secrets.token_hex(16)), *topics)
        peer.next(Connected)
        return peer

    def next(self, kind=Message):
        """The next event of this kind, passing over others."""
        deadline = time.monotonic() + PATIENCE
        while True:
            while self._heard:
                if isinstance(event := self._heard.pop(0), kind):
                    return event
            assert time.monotonic() < deadline, f"no {kind} came"
            self._heard = self.link.poll(1)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.link.close()


@contextmanager
def mosquitto_by_hand(folder, settings, port=None, user=None):
    """Mosquitto as a venue would run it. Yields its port. Only root heeds `user`."""
    port = port or free_port()
    config = folder / "venue.conf"
    config.write_text(f"user {user or getpass.getuser()}\nlistener {port} 127.0.0.1\n{settings}\n")
    process = subprocess.Popen(
        [needs.program("mosquitto"), "-c", config], stderr=subprocess.DEVNULL
    )
    try:
        eventually(lambda: is_listening(port))
        yield port
    finally:
        process.kill()
        process.wait()


def login_settings(folder, user, password):
    passwords = folder / "passwords"
    subprocess.run(
        [needs.program("mosquitto_passwd"), "-b", "-c", passwords, user, password], check=True
    )
    return f"password_file {passwords}\n"


def tls_settings(folder):
    """Makes folder/certificate.pem, which is good for 127.0.0.1 alone."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=venue"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [needs.program("openssl"), *request.split(), *names, "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    return f"certfile {certificate}\nkeyfile {key}\n"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
