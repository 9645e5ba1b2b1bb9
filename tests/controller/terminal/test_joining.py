"""`whirling-disk join` as a process, against a real board."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest

from controller.discovery import FoundBoard
from controller.session import Session
from controller.terminal import joining
from engine.errors import SetupError
from tests.support.boards import COMMAND, RunningBoard
from tests.support.proxies import Proxy


@pytest.fixture
def board():
    with RunningBoard("--rounds", 1, puzzles=[("Phrase", "GOOD MORNING")]) as running:
        yield running


@pytest.fixture
def terminal(tmp_path):
    homes = dict.fromkeys(
        ("XDG_STATE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path)
    )

    @contextmanager
    def start(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        env = os.environ | homes
        with subprocess.Popen([*COMMAND, "join", *arguments], env=env, text=True, **pipes) as guest:
            try:
                yield guest
            finally:
                guest.kill()

    return start


def read_until(guest, wanted):
    return next(message for message in map(json.loads, guest.stdout) if wanted(message))


def say(guest, line):
    print(line, file=guest.stdin, flush=True)


def test_a_program_plays_a_line_at_a_time_through_a_crash_of_the_board(board, terminal):
    with terminal(board.url, "--name", "Ann", "--json") as ann:
        me = json.loads(ann.stdout.readline())["player"]
        say(ann, "start")
        read_until(ann, lambda message: message.get("turn") == me and message["actions"])
        board.kill()
        say(ann, "solve good morning")
        board.start()
        assert read_until(ann, lambda message: message.get("phase") == "over")["winners"] == [me]
        assert ann.communicate()[1] == ""
        assert ann.returncode == 0


def test_the_same_name_takes_over_its_seat_and_another_name_gets_its_own(board, terminal):
    with terminal(board.url, "--name", "Ann", "--json") as first:
        ann = json.loads(first.stdout.readline())["player"]
        with terminal(f"127.0.0.1:{board.port}", "--name", "Ann", "--json") as second:
            assert json.loads(second.stdout.readline())["player"] == ann
            assert first.wait(20) == 1
            assert "another terminal" in first.stderr.read()
            with terminal(board.url, "--name", "Bo") as bo:
                assert "Players: Ann | Bo" in bo.communicate()[0].splitlines()


def test_a_taken_name_is_one_line_and_can_be_claimed(board, terminal):
    with Session.open(board.url) as host, Session.open(board.url) as phone:
        host.ask("join", name="Ann")
        seat = phone.ask("join", name="Bo")["player"]
        with terminal(board.url, "--name", "Bo") as refused:
            printed, complaint = refused.communicate()
            assert (printed, complaint.count("\n"), refused.returncode) == ("", 1, 1)
            assert "--claim" in complaint
        with terminal(board.url, "--name", "Bo", "--claim", "--json") as claimant:
            host.wait_until(lambda: host.you and host.you["menu"]["claims"], 30)
            assert host.you["menu"]["claims"][0]["code"] in claimant.stderr.readline()
            host.ask("approve", player=seat)
            assert json.loads(claimant.stdout.readline())["player"] == seat


def test_a_public_link_is_joined_through_a_real_proxy_only_with_its_key(
    terminal, tmp_path, monkeypatch
):
    with (
        Proxy("nginx", tmp_path) as proxy,
        RunningBoard("--public-url", proxy.url, port=proxy.board_port) as board,
    ):
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        with pytest.raises(SetupError, match="key"):
            Session.open(board.url.partition("?")[0])
        with terminal(board.url, "--name", "Ann") as ann:
            assert "Players: Ann" in ann.communicate()[0].splitlines()


def test_a_claim_that_is_given_up_is_withdrawn(party, monkeypatch):
    room = party()
    ann, _ = room.guest("Ann"), room.guest("Bo")
    monkeypatch.setattr(joining, "_CLAIM_SECONDS", 0)
    with pytest.raises(SetupError, match="not answered"):
        room.guest("Bo", claim=True)
    ann.poll(1)
    assert ann.you["menu"]["claims"] == []


def found(*rooms):
    return [FoundBoard(f"http://127.0.0.1:9/{r}", r, "show", "lobby", ("Ann",)) for r in rooms]


def test_the_only_board_found_is_the_one_joined():
    assert joining.choose_board(found("AAAA"), ask=False).room == "AAAA"


@pytest.mark.parametrize("answer", ["2", "bbbb"])
def test_several_boards_are_listed_to_choose_from(answer, monkeypatch, capsys):
    answers = iter(["7", answer])
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    assert joining.choose_board(found("AAAA", "BBBB"), ask=True).room == "BBBB"
    assert "1. AAAA at http://127.0.0.1:9/AAAA (show): Ann" in capsys.readouterr().err


@pytest.mark.parametrize(("rooms", "cause"), [((), "No board"), (("AAAA", "BBBB"), "Several")])
def test_a_pipe_needs_exactly_one_board(rooms, cause):
    with pytest.raises(SetupError, match=cause):
        joining.choose_board(found(*rooms), ask=False)
