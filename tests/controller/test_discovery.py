import json
from contextlib import ExitStack

import pytest

from controller.discovery import TARGETS_VARIABLE, FoundBoard, find_boards, read_answer
from display.server.network.discovery_responder import DiscoveryResponder
from engine.errors import SetupError

ANSWER = {"url": "http://127.0.0.1:1/BDHJ", "rules": "show", "phase": "lobby", "players": ["Zoë"]}


@pytest.fixture
def responder():
    with ExitStack() as stack:

        def start(ports=(0,), **changes):
            started = DiscoveryResponder("127.0.0.1", lambda: ANSWER | changes, ports)
            stack.callback(started.stop)
            return started

        yield start


def test_a_board_is_listed_once_with_its_room_rules_and_players(responder, monkeypatch):
    monkeypatch.setenv(TARGETS_VARIABLE, f"127.0.0.1:{responder().port}")
    assert find_boards() == [FoundBoard(ANSWER["url"], "BDHJ", "show", "lobby", ("Zoë",))]


def test_a_second_board_on_one_machine_takes_the_next_port(responder):
    first = responder()
    second = responder([first.port, 0], url="http://127.0.0.1:2/LMPQ")
    found = find_boards([f"127.0.0.1:{first.port}", f"127.0.0.1:{second.port}"])
    assert [board.room for board in found] == ["BDHJ", "LMPQ"]


def test_a_crowded_board_still_fits_one_datagram(responder):
    port = responder(players=["🎉" * 16] * 300).port
    [board] = find_boards([f"127.0.0.1:{port}"])
    assert 4 <= len(board.players) < 32


def test_an_answer_cannot_send_control_codes_to_the_terminal():
    board = read_answer(json.dumps(ANSWER | {"players": ["\x1b[2JAl\n\ud800"]}).encode())
    assert board.players == ("[2JAl",)


@pytest.mark.parametrize(
    "answer",
    [
        b"\xff",
        b"[" * 5000,
        b"null",
        b"{}",
        json.dumps(ANSWER | {"url": "file:///etc/BDHJ"}).encode(),
        json.dumps(ANSWER | {"players": [1]}).encode(),
        json.dumps(ANSWER | {"rules": [[]]}).encode(),
    ],
    ids=range(7),
)
def test_a_malformed_answer_is_ignored(answer):
    assert read_answer(answer) is None


@pytest.mark.parametrize("target", ["127.0.0.1:x", "127.0.0.1:70000"])
def test_a_bad_target_is_named(target):
    with pytest.raises(SetupError, match=target):
        find_boards([target])
