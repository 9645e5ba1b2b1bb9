"""Broadcasts and default addresses, on a network of two machines made from namespaces."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import ExitStack

import pytest

from controller.discovery import TARGETS_VARIABLE
from tests.support import needs
from tests.support.brokers import eventually

BOARD = """
import sys
from display.server.network.services import Network
with Network("auto", sys.argv[2] or None, None, None, room=sys.argv[1]) as network:
    network.wait_ready()
    for _ in sys.stdin:
        print(network.join_url, network.has_network, flush=True)
"""
SEEKER = """
import json
from controller.discovery import find_boards
print(json.dumps([board.url for board in find_boards(seconds=1.5)]))
"""
VISITOR = """
import socket, sys
with socket.create_connection((sys.argv[1], 8484), 20, (sys.argv[2], 0)) as board:
    board.sendall(b"HEAD /AAAA HTTP/1.0\\r\\n\\r\\n")
    try:
        print(b"200 OK" in board.recv(99))
    except ConnectionError:
        print(False)
"""

BINDER = """
import sys
from display.server.network.gateway.listener import listen
from engine.errors import SetupError
try:
    listen(sys.argv[1], [0])
except SetupError as error:
    print(error)
"""


class Machine:
    def __init__(self, stack):
        self.name = f"disk-{secrets.token_hex(4)}"
        self._stack = stack
        self._ip = needs.program("ip")
        if subprocess.run([self._ip, "netns", "add", self.name], capture_output=True).returncode:
            needs.missing("the right to make network namespaces")
        stack.callback(subprocess.run, [self._ip, "netns", "delete", self.name])
        self.ip("link set lo up")

    def ip(self, command):
        subprocess.run([self._ip, "-n", self.name, *command.split()], check=True)

    def python(self, *arguments):
        process = subprocess.Popen(
            [self._ip, "netns", "exec", self.name, sys.executable, "-c", *arguments],
            env=os.environ | {TARGETS_VARIABLE: ""},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        return self._stack.enter_context(process)

    def board(self, room, bind=""):
        """Starts one, and gives a function that asks it for its URL and `has_network`."""
        process = self.python(BOARD, room, bind)

        def ask():
            print(file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        ask()
        return ask

    def find(self):
        return json.loads(self.python(SEEKER).stdout.read())


@pytest.fixture
def lan():
    if sys.platform != "linux":
        pytest.skip("network namespaces are Linux's")
    with ExitStack() as stack:
        laptop, guest = Machine(stack), Machine(stack)
        for name, network in [("docker0", "172.17.0"), ("wlan0", "10.1.1")]:
            laptop.ip(f"link add {name} type veth peer name {name} netns {guest.name}")
            laptop.ip(f"address add {network}.1/24 broadcast + dev {name}")
            for machine in (laptop, guest):
                machine.ip(f"link set {name} up")
        guest.ip("address add 10.1.1.2/24 broadcast + dev wlan0")
        yield laptop, guest


def test_every_board_of_a_machine_is_found_but_only_where_it_is_bound(lan):
    laptop, guest = lan
    for room, bind in [("AAAA", ""), ("BBBB", ""), ("CCCC", "10.1.1.1"), ("DDDD", "127.0.0.1")]:
        laptop.board(room, bind)
    on_the_lan = [f"http://10.1.1.1:{8484 + n}/{letter * 4}" for n, letter in enumerate("ABC")]
    assert guest.find() == on_the_lan
    assert laptop.find() == [*on_the_lan, "http://127.0.0.1:8486/DDDD"]


def test_the_join_url_follows_the_network(lan):
    laptop, _ = lan
    ask = laptop.board("AAAA")
    eventually(lambda: ask() == "http://10.1.1.1:8484/AAAA True")
    laptop.ip("address flush dev wlan0")
    eventually(lambda: ask().endswith("False"))
    laptop.ip("address add 10.2.2.7/24 dev wlan0")
    eventually(lambda: ask() == "http://10.2.2.7:8484/AAAA True")


def test_a_hotspot_with_only_ipv6_arrives_late_and_serves_only_its_own_phones(lan):
    laptop, guest = lan
    laptop.ip("address flush dev wlan0")
    ask = laptop.board("AAAA")
    laptop.ip("address add 192.0.0.2/32 dev wlan0")
    laptop.ip("address add 2001:db8:1::1/64 dev wlan0 nodad")
    laptop.ip("-6 route add default dev wlan0")
    eventually(lambda: ask() == "http://[2001:db8:1::1]:8484/AAAA True")
    for source, served in [("2001:db8:1::2", "True"), ("2001:db8:9::2", "False")]:
        guest.ip(f"address add {source}/64 dev wlan0 nodad")
        assert guest.python(VISITOR, "2001:db8:1::1", source).stdout.read().strip() == served


def test_an_address_of_another_machine_cannot_be_bound(lan):
    laptop, _ = lan
    assert "--bind" in laptop.python(BINDER, "10.1.1.2").stdout.read()
