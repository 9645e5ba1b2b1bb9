"""The folder that scripts/build makes, with no Python. WHIRLING_DISK_BUILT names its program."""

import json
import os
import random
import subprocess
from base64 import b64encode
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from controller.session import Session
from tests.display.server.photos.samples import display_p3, flag, saved
from tests.support import boards
from tests.support.playing import LISTED, choose_move

BUILT = os.environ.get("WHIRLING_DISK_BUILT")
pytestmark = pytest.mark.skipif(not BUILT, reason="WHIRLING_DISK_BUILT names no built program")
NO_PYTHON = {"PATH": "", "PYTHONPATH": ""}
WORKBOOK = Path(__file__).parents[1] / "puzzles" / "fixtures" / "workbook.xlsx"


def output(*arguments):
    env = {**os.environ, **NO_PYTHON}
    done = subprocess.run([BUILT, *arguments], input=b"", capture_output=True, env=env)
    return (done.stdout + done.stderr).decode(errors="replace")


def play(guest, until):
    chance = random.Random(1)
    while not until(state := guest.state):
        if state["actions"] and state["turn"] == guest.player:
            type, fields = choose_move(state, chance)
            guest.ask(type, **fields)
        guest.wait_until(lambda: guest.state["rev"] > state["rev"], 60)


@pytest.mark.parametrize("broker", ["embedded", "auto"])
def test_a_game_resumes_after_a_kill_and_is_played_to_its_end(broker, monkeypatch):
    monkeypatch.setattr(boards, "COMMAND", [BUILT])
    arguments = "--broker", broker, "--rounds", 3, "--bots", 1, "--seed", 1
    with (
        boards.RunningBoard(*arguments, puzzles=LISTED, env=NO_PYTHON) as board,
        Session.open(board.url) as ann,
    ):
        assert b"<!doctype html>" in board.page()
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
        assert "Ann" in output("results", "--data-dir", board.data_dir)
        assert '"ok": true' in output("join", board.url, "--name", "Bo", "--json")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--help"], "--kiosk"),
        (["doctor", "--bind", "127.0.0.1"], "Commands get through"),
        (["puzzles", "list"], "general"),
        (["puzzles", "check", WORKBOOK], "6 puzzles"),
    ],
)
def test_each_command_finds_what_it_imports_late(arguments, expected):
    assert expected in output(*arguments)


def test_it_takes_a_photo_and_asks_for_a_jpeg_in_place_of_heic(monkeypatch):
    monkeypatch.setattr(boards, "COMMAND", [BUILT])
    with boards.RunningBoard(env=NO_PYTHON) as board, Session.open(board.url) as owner:
        assert owner.ask("own", code=board.owner_code)["ok"]

        def ask(type, **fields):
            with closing(HTTPConnection("127.0.0.1", board.port)) as connection:
                headers = {"Authorization": f"Bearer {owner.client_id}"}
                connection.request("POST", "/owner", json.dumps({"type": type, **fields}), headers)
                return json.load(connection.getresponse())

        def picture(kind, **options):
            data = saved(flag(), kind, **options)
            ask("upload", upload="u", size=len(data), offset=0, piece=b64encode(data).decode())
            return ask("set_picture", event=event, upload="u")

        event = ask("create_event", name="Shower")["id"]
        for kind in ("JPEG", "PNG", "WEBP", "AVIF"):
            assert picture(kind, icc_profile=display_p3())["picture"]
        assert "cannot read HEIC" in picture("HEIF")["message"]


def test_the_folder_says_that_it_has_no_piper(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "http://127.0.0.1:0")
    assert "the system's own" in output("voice", "--data-dir", tmp_path)
