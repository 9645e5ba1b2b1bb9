"""The live screen: once with real keys and a real board, and otherwise on a rehearsed room."""

import threading

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import DummyInput, create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.text import Text

from controller.link import Connected, Message
from controller.session import Session
from controller.terminal.joining import enter
from controller.terminal.live import LiveScreen
from controller.terminal.relay import Interpreter
from tests.controller.terminal.conftest import TOPICS
from tests.support.boards import RunningBoard, wait_for

PHRASES = [f"PASS THE SALT {number}" for number in range(9)]


class Typist:
    def __init__(self, room, name):
        self.room, self.session = room, room.guest(name)
        self.relay = Interpreter(self.session, clock=room.clock)
        with create_app_session(DummyInput(), DummyOutput()):
            self.screen = LiveScreen(self.relay)
        self.line = self.screen._app.current_buffer

    def type(self, keys):
        for key in keys:
            if key == "\r":
                self.line.validate_and_handle()
            else:
                self.line.insert_text(key, fire_event=False)
            for _ in range(3):
                self.relay.step(self.screen, 0)

    def look(self):
        """Lets the TV finish, and gives what is on the screen."""
        self.room.rehearsal.settle()
        self.relay.step(self.screen, 0)
        return Text.from_ansi(self.screen._picture().value).plain


@pytest.fixture
def ann(party):
    ann = Typist(party(phrases=PHRASES, rounds=2), "Ann")
    ann.type("start\r")
    ann.look()
    return ann


def test_real_keys_win_a_game_on_a_real_board():
    board = RunningBoard("--rounds", 1, puzzles=[("Phrase", "PASS THE SALT")])
    with board, Session.open(board.url) as ann, create_pipe_input() as keys:
        enter(ann, "Ann")

        def run():
            with create_app_session(keys, DummyOutput()):
                LiveScreen(Interpreter(ann)).run()

        screen = threading.Thread(target=run, daemon=True)
        screen.start()
        keys.send_text("start\r")
        wait_for(lambda: ann.state["actions"])
        keys.send_text("solve pass the salt\r")
        wait_for(lambda: ann.state["winners"] == [ann.player])
        keys.send_text("\x03")
        screen.join(20)
        assert not screen.is_alive()


def test_enter_buzzes_and_the_bare_phrase_solves(party):
    ann = Typist(party("show", PHRASES), "Ann")
    ann.type("start\r")
    ann.look()
    ann.type("\r")
    ann.room.rehearsal.advance(1)
    ann.look()
    ann.type("pass the salt\r")
    ann.look()
    assert ann.session.state["players"][0]["total"] == 1000


def test_starting_to_type_a_solution_earns_more_time(ann):
    ann.type("solve p")
    assert ann.session.state["timer"]["seconds"] > 45


def test_the_screen_shows_the_phrase_that_the_blanks_make(ann):
    ann.type("spin\rs\r")
    ann.look()
    ann.look()
    ann.type("solve pathealt")
    assert "Enter sends: PASS THE SALT" in ann.look()
    ann.type("\r")
    assert "Round 2" in ann.look()
    assert "Enter sends" not in ann.look()


def test_a_solution_that_does_not_fit_stays_and_needs_a_second_enter(ann):
    ann.type("solve pass the saltd\r")
    assert ("does not fit" in ann.look(), ann.line.text) == (True, "solve pass the saltd")
    assert ann.session.state["disputed"] is None
    ann.type("\r")
    ann.look()
    assert ann.session.state["disputed"] == "PASS THE SALTD"


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_command_entered_twice_while_offline_is_applied_once(party, monkeypatch, is_noticed):
    room = party(phrases=PHRASES)
    ann, link = Typist(room, "Ann"), room.links["Ann"]
    with monkeypatch.context() as offline:
        offline.setattr(link, "publish", lambda *_: None)
        ann.type("add bot\r")
        if is_noticed:
            link.cut()
        else:
            room.rehearsal.advance(2)
        ann.type("add bot\r")
        assert ("Not sent" in ann.look(), ann.line.text) == (True, "add bot")
    link.deliver(Connected(), Message(TOPICS.online, b"true"))
    for _ in range(10):
        ann.relay.step(ann.screen, 1)
    assert [player["kind"] for player in ann.session.state["players"]] == ["phone", "bot"]


def test_a_guest_swaps_teams_and_is_told_that_a_suggestion_went(party):
    room = party(phrases=PHRASES)
    ann, bo = room.guest("Ann"), Typist(room, "Bo")
    room.guest("Cy"), room.guest("Di")
    ann.ask("settings", teams=2)
    bo.look()
    bo.type("sit 1\r")
    assert ann.ask("start")["ok"]
    bo.look()
    bo.type("suggest t\r")
    ann.poll(0)
    assert ann.you["suggestions"] == [{"name": "Bo", "text": "T"}]
    assert "Suggestion sent." in bo.look()


def test_an_unsent_guess_is_not_carried_into_the_next_puzzle(ann):
    ann.type("guess pass the")
    ann.room.rehearsal.operate("skip_puzzle")
    ann.look()
    assert ann.line.text == ""
    ann.type("rename Ann to")
    ann.room.rehearsal.operate("skip_puzzle")
    ann.look()
    assert ann.line.text == "rename Ann to"
