import io
import logging
import sys
import threading

from display.cli.console import unblocked_console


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
