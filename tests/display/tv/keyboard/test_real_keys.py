"""A real board in a real window, played with key presses from the X server."""

import json
import os
import secrets
import subprocess

import paho.mqtt.client as mqtt
import pytest

from engine.protocol.topics import Topics
from tests.support import needs
from tests.support.boards import RunningBoard, wait_for
from tests.support.screens import virtual_screen

PUZZLES = [("Phrase", "MY QUIET PARTY" + "!" * count) for count in range(3)]


@pytest.fixture
def screen():
    with virtual_screen() as display:
        yield {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}


@pytest.fixture
def board(screen):
    with RunningBoard("--mute", "--rounds", 1, puzzles=PUZZLES, headless=False, env=screen) as run:
        yield run


@pytest.fixture
def state(board):
    latest = {}
    client = mqtt.Client(
        mqtt.CallbackAPIVersion.VERSION2, secrets.token_hex(16), transport="websockets"
    )
    client.on_message = lambda _client, _data, message: latest.update(json.loads(message.payload))
    client.connect("127.0.0.1", board.port)
    client.subscribe(Topics(board.room).state)
    client.loop_start()
    yield wait_for(lambda: latest)
    client.disconnect()
    client.loop_stop()


def test_a_game_is_set_up_and_won_from_the_keyboard(screen, board, state):
    def xdotool(*words):
        command = [needs.program("xdotool"), *words]
        return subprocess.run(
            command, env=os.environ | screen, capture_output=True, timeout=20
        ).stdout

    wait_for(lambda: b"Whirling Disk" in xdotool("getwindowfocus", "getwindowname"))
    xdotool("type", " Pam\r\r\r")
    wait_for(lambda: state["actions"])
    xdotool("type", "\rmy quiet party\r")
    wait_for(lambda: state["phase"] == "over")
    assert [(player["name"], player["total"]) for player in state["players"]] == [("Pam", 2000)]
