"""A whole game from the folder that scripts/build makes. WHIRLING_DISK_BUILT names its program."""

import os
import random
import urllib.request

import pytest

from controller.session import Session
from tests.support import boards
from tests.support.playing import LISTED, choose_move

BUILT = os.environ.get("WHIRLING_DISK_BUILT")
pytestmark = pytest.mark.skipif(not BUILT, reason="WHIRLING_DISK_BUILT names no built program")


def play(guest, until):
    chance = random.Random(1)
    while not until(state := guest.state):
        if state["actions"] and state["turn"] == guest.player:
            type, fields = choose_move(state, chance)
            guest.ask(type, **fields)
        guest.wait_until(lambda: guest.state["rev"] > state["rev"], 60)


@pytest.mark.parametrize("broker", ["embedded", "auto"])
def test_a_whole_game_with_a_kill_and_a_resume(broker, monkeypatch):
    monkeypatch.setattr(boards, "COMMAND", [BUILT])
    arguments = "--broker", broker, "--rounds", 3, "--bots", 1, "--seed", 1
    env = {"PATH": "", "PYTHONPATH": ""}
    with (
        boards.RunningBoard(*arguments, puzzles=LISTED, env=env) as board,
        Session.open(board.url) as ann,
    ):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(board.url) as page:
            assert b"<!doctype html>" in page.read()
        assert ann.ask("join", name="Ann")["ok"]
        assert ann.ask("start", prompt=None)["ok"]
        play(ann, lambda state: state["round"] == 2 and state["turn"] == ann.player)
        ann.wait_until(lambda: ann.state["actions"] and ann.state["turn"] == ann.player)
        before = ann.state
        board.kill()
        board.start()
        ann.wait_until(lambda: ann.state["boot"] != before["boot"], 30)
        assert ann.state["board"] == before["board"]
        assert [p["total"] for p in ann.state["players"]] == [p["total"] for p in before["players"]]
        play(ann, lambda state: state["phase"] == "over")
        assert ann.state["winners"]
        assert "Traceback" not in board.stderr
