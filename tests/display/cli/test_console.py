import io
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from controller.session import Session
from display.cli.console import unblocked_console
from display.server.network.broker.choice import free_port
from engine.errors import SetupError
from tests.support.boards import COMMAND, wait_for


class SelectedConsole(io.StringIO):
    """Blocks its writers until the selection is let go."""

    def __init__(self):
        super().__init__()
        self.let_go = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        assert self.let_go.wait(30)
        return super().write(text)


def test_nobody_waits_for_a_selected_console_and_nothing_is_lost(monkeypatch):
    console = SelectedConsole()
    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setattr(sys, "stderr", console)
    monkeypatch.setattr("display.cli.console._own_stream", lambda terminal: terminal)
    with unblocked_console():
        print("Join at", flush=True)
        logging.lastResort.handle(logging.makeLogRecord({"msg": "A warning"}))
        assert console.getvalue() == ""
        console.let_go.set()
    assert console.getvalue() == "Join at\nA warning\n"
    assert sys.stdout is sys.stderr is console


def test_a_pipe_is_written_to_directly(capsys):
    before = sys.stdout
    with unblocked_console():
        assert sys.stdout is before


def test_a_board_whose_terminal_is_stopped_seats_a_guest_and_still_exits(tmp_path):
    """A terminal after Ctrl-S stands in for a Windows console with text selected."""
    termios = pytest.importorskip("termios")
    screen, terminal = os.openpty()
    termios.tcflow(terminal, termios.TCOOFF)
    port = free_port()
    options = ["--headless", "--bind", "127.0.0.1", "--port", str(port), "--data-dir", tmp_path]
    buffered = {**os.environ, "PYTHONUNBUFFERED": ""}  # As it is on a host's laptop.
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    board = subprocess.Popen([*COMMAND, *options], env=buffered, **streams)

    def arrive():
        with suppress(SetupError):
            return Session.open(f"127.0.0.1:{port}")

    try:
        with wait_for(arrive) as ann:
            assert ann.ask("join", name="Ann")["ok"]
        board.terminate()
        assert board.wait(20) == 0
    finally:
        board.kill()
        board.wait()
        os.close(terminal)
        os.close(screen)
