import json
import os
import sys

import pytest

from controller.session import Session
from display.cli.main import main
from display.cli.version import VERSION
from display.server.owner.way_in import WayInFile
from tests.support.boards import RunningBoard
from tests.support.paths import ROOT


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["whirling-disk", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return command


def test_a_headless_board_gets_an_owner_and_a_killed_one_gives_no_link(run, tmp_path):
    with RunningBoard(data_dir=tmp_path) as board, Session.open(board.url) as owner:
        way = json.loads(run("owner", "--data-dir", tmp_path, "--json")[1])
        assert way == {"url": f"{board.url}#own={way['code']}&open", "code": way["code"]}
        assert run("--data-dir", tmp_path, "owner") == (0, f"{way['url']}\n", "")
        assert owner.ask("own", code=way["code"])["ok"]
        assert way["code"] not in board.stderr
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        [file] = [path for path in files if way["code"].encode() in path.read_bytes()]
        assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
        board.kill()
        status, out, error = run("owner", "--data-dir", tmp_path)
        assert (status, out, error.count("\n"), "no board is running" in error) == (1, "", 1, True)


def test_one_of_several_boards_is_named_by_its_room(run, tmp_path):
    boards = [WayInFile(tmp_path, room, 8484, f"key-{room}") for room in ("BBBB", "CCCC")]
    for board in boards:
        board.write("http://board.test/")
    for more in [(), ("--room", "DDDD")]:
        assert "--room: BBBB, CCCC" in run("owner", "--data-dir", tmp_path, *more)[2]
    assert "key-CCCC" in run("owner", "--data-dir", tmp_path, "--room", "cccc")[1]
    boards[1].remove()
    assert "key-BBBB" in run("owner", "--data-dir", tmp_path)[1]


def test_the_version_is_the_changelogs_latest(run):
    assert run("--version") == (0, f"whirling-disk {VERSION}\n", "")
    assert (ROOT / "CHANGELOG.md").read_text("utf-8").startswith(f"# Changelog\n\n## {VERSION}\n")
