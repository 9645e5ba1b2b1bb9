import threading
from contextlib import contextmanager

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from controller.session import Session
from controller.terminal.entrance import enter
from controller.terminal.live import play_live
from controller.terminal.relay import Relay
from tests.support.boards import RunningBoard, wait_for

PUZZLES = [("Phrase", f"PASS THE SALT {number}") for number in range(9)]


@contextmanager
def keyboard(session):
    with create_pipe_input() as keys:

        def run():
            with create_app_session(keys, DummyOutput()):
                play_live(Relay(session))

        screen = threading.Thread(target=run, daemon=True)
        screen.start()
        yield keys.send_text
        keys.send_text("\x03")
        screen.join(20)
        assert not screen.is_alive()


def test_enter_buzzes_and_the_bare_phrase_solves():
    board = RunningBoard("--rules", "show", "--pace", 0.5, puzzles=PUZZLES)
    with board, Session.open(board.url) as ann:
        enter(ann, "Ann")
        with keyboard(ann) as press:
            press("start\r")
            wait_for(lambda: ann.state["step"] == "buzz")
            press("\r")
            wait_for(lambda: ann.state["step"] == "solve")
            press("pass the salt\r")
            wait_for(lambda: ann.state["players"][0]["round_points"] == 1000)


def test_starting_to_type_a_solution_earns_more_time():
    board = RunningBoard("--turn-seconds", 45, puzzles=PUZZLES)
    with board, Session.open(board.url) as ann:
        enter(ann, "Ann")
        with keyboard(ann) as press:
            press("start\r")
            wait_for(lambda: ann.state["timer"])
            press("solve p")
            wait_for(lambda: ann.state["timer"]["seconds"] > 45)
