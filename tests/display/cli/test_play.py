import os
import signal
import socket
import subprocess
import sys

import pytest

from controller.session import Session
from tests.support.boards import COMMAND, RunningBoard, run_command


def run(folder, *arguments):
    base = ["--headless", "--bind", "127.0.0.1", "--port", "0", "--data-dir", "data"]
    return run_command(*base, *arguments, cwd=folder)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--rules shw", "did you mean 'show'?"),
        # Newer Pythons take a path that is too long for one that is not there.
        ("--rules " + "x" * 300, "too long" if sys.version_info < (3, 14) else "choose from"),
        ("--rules " + "x" * 300 + ".toml", "too long"),
        ("--rules missing.toml", "missing.toml: No such file"),
        ("--rules bad.toml", "bad.toml: there is no key 'vowel'"),
        ("--puzzles missing.txt", "missing.txt"),
        ("--puzzles two.txt", "needs 5 puzzles and has only 2"),
        ("--language klingon", "no alphabet"),
        ("--rounds 0", "--rounds"),
        ("--pace nan", "--pace"),
        ("--room AB", "four"),
        ("--broker rabbit", "--broker takes auto"),
        ("--wibble", "--wibble"),
    ],
)
def test_a_mistake_is_one_line_that_names_its_cause(tmp_path, arguments, cause):
    (tmp_path / "bad.toml").write_text("vowel = 5")
    (tmp_path / "two.txt").write_text("WARM APPLE PIE\nGOOD MORNING\n")
    result = run(tmp_path, *arguments.split())
    assert (result.returncode != 0, result.stdout) == (True, "")
    [line] = result.stderr.splitlines()
    assert cause in line


def test_a_start_that_fails_keeps_the_saved_game_even_with_fresh(tmp_path):
    with RunningBoard(data_dir=tmp_path / "data") as board:
        room = board.room
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        [line] = run(tmp_path, "--fresh", "--port", port).stderr.splitlines()
    assert port in line
    with RunningBoard(data_dir=tmp_path / "data") as board:
        assert board.room == room


def test_headless_never_imports_pygame(tmp_path):
    (tmp_path / "pygame.py").write_text("raise SystemExit('pygame was imported')")
    with RunningBoard("--bots", 1, env={"PYTHONPATH": str(tmp_path)}) as board:
        assert board.stop() == 0


def test_the_engine_imports_nothing_of_the_board_or_the_network():
    script = (
        "import sys; before = set(sys.modules); import engine.room.room, engine.bots;"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    allowed = {"engine", "assets", "babel", "msgspec", "typing_extensions"}
    assert {name for name in imported if not name.startswith("_")} <= allowed


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_in_the_lobby_ends_the_party_quietly():
    with RunningBoard() as board:
        with Session.open(board.url) as ann:
            ann.ask("join", name="Ann")
        board.process.send_signal(signal.SIGINT)
        assert (board.process.wait(20), "Traceback" in board.stderr) == (0, False)
        board.kill()
        with Session.open(board.start().url) as guest:
            guest.wait_until(lambda: guest.state)
            assert guest.state["players"] == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a screen")
def test_no_screen_is_one_line_that_names_the_way_out(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [*COMMAND, "--bind", "127.0.0.1", "--port", "0", "--data-dir", tmp_path]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    [line] = result.stderr.splitlines()
    assert (result.returncode, "--headless" in line) == (1, True)
