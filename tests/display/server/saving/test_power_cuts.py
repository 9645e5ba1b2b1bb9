"""What is synced outlasts a power cut, and no move waits for that."""

import os
import re
import shutil
import subprocess
import sys
import threading

from controller.session import Session
from display.server.owner.belongings import Belongings
from display.server.owner.way_in import running_boards
from display.server.saving.history import History
from display.server.saving.results import ResultFiles
from display.server.saving.save_file import SaveFile
from engine.protocol.codec import encode
from tests.display.server.saving.support import NOON, RESULT, opened
from tests.support import boards, needs
from tests.support.boards import RunningBoard, wait_for
from tests.support.playing import LISTED, answer

FINISH = {"move": b"1", "played/FRESH SNOW": b"1", "result/a": encode(RESULT)}


def test_a_kill_before_any_sync_loses_nothing(tmp_path):
    storage, _ = opened(tmp_path / "running")
    storage.write(FINISH)
    killed = shutil.copytree(tmp_path / "running", tmp_path / "killed")
    assert [each.game for each in ResultFiles(killed).read()[0].values()] == [RESULT]
    shutil.rmtree(killed / "results")
    again, said = opened(killed)
    again.close()
    assert (again.parts["move"], said, History(killed).read()) == (b"1", [], {"FRESH SNOW": 1})
    assert [each.game for each in ResultFiles(killed).read()[0].values()] == [RESULT]


def test_moves_go_on_while_the_disk_hangs_and_outlast_one_kill_after_another(tmp_path, monkeypatch):
    storage, _ = opened(tmp_path / "0")
    syncing, released, commit = threading.Event(), threading.Event(), SaveFile._commit

    def hang(*arguments):
        syncing.set()
        released.wait()
        commit(*arguments)

    monkeypatch.setattr(SaveFile, "_commit", hang)
    storage.start()
    storage.write(FINISH)
    assert syncing.wait(60)
    storage.write({"move": b"2"})
    second, _ = opened(shutil.copytree(tmp_path / "0", tmp_path / "1"))
    second.write({"other": b"3"})
    third, _ = opened(shutil.copytree(tmp_path / "1", tmp_path / "2"))
    released.set()
    storage.close()
    assert (third.parts["move"], third.parts["other"]) == (b"2", b"3")


def test_the_journal_does_not_grow_and_what_was_synced_needs_no_journal(tmp_path):
    storage, _ = opened(tmp_path / "running")
    for move in range(100, 120):
        storage.write({"move": b"%d" % move})
        storage.sync()
    cut = shutil.copytree(tmp_path / "running", tmp_path / "cut")
    assert (cut / "game.sqlite3-moves").stat().st_size < 40
    (cut / "game.sqlite3-moves").unlink()
    assert opened(cut)[0].parts == {"move": b"119"}


def test_a_real_kiosk_syncs_all_that_it_keeps_and_never_on_the_rooms_thread(tmp_path, monkeypatch):
    trace = tmp_path / "trace"
    calls = "trace=write,pwrite64,fsync,fdatasync"
    tracer = [needs.program("strace"), "-Dfy", "--seccomp-bpf", "-e", calls, "-o", str(trace)]
    monkeypatch.setattr(boards, "COMMAND", [*tracer, *boards.COMMAND])

    def traced(pattern):
        return re.findall(rf"(?m)^(\d+) +{pattern}", trace.read_text())

    with (
        RunningBoard("--kiosk", "--rounds", 1, puzzles=LISTED) as board,
        Session.open(board.url) as ann,
    ):
        assert ann.ask("join", name="Ann")["ok"]
        with Session.open(board.url) as owner:
            assert owner.ask("own", code=running_boards(board.data_dir)[0].code)["ok"]
            assert owner.ask("start")["ok"]
        ann.wait_until(lambda: ann.you and not ann.state["demo"] and ann.state["actions"], 60)
        assert ann.ask("guess", text=answer(ann.state["board"]))["ok"]
        ann.wait_until(lambda: "High score!" in str(ann.you.get("news")), 60)
        folder = re.escape(str(board.data_dir))
        for synced in ("/played.jsonl", r"/results/\S+\.part", "/results", r"/\.\S+\.part"):
            wait_for(lambda synced=synced: traced(rf"fsync\(\d+<{folder}{synced}>"))
        [room_thread] = set(traced(r"write\(\d+<\S+-moves>")) - set(traced("f(?:data)?sync"))
        assert set(traced(r"f(?:data)?sync\(\d+<\S+-wal>")) - {str(board.process.pid), room_thread}


def test_a_list_is_on_the_disk_before_the_page_is_answered(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    event = Belongings(tmp_path, ()).events.create("Quiz", "en").path
    files = (event / "puzzles.txt", event, event / "details.json", event)
    assert synced == [path.stat().st_ino for path in (event.parent, tmp_path, *files)]


KILLED_IN_A_WRITE = """
import os, pathlib, sys
from display.server.saving.files import write_whole
pathlib.Path.replace = lambda *_: os._exit(1)
write_whole(pathlib.Path(sys.argv[1]), b"Names")
"""


def test_what_a_killed_write_left_is_removed_and_a_running_boards_write_is_not(tmp_path):
    own = Belongings(tmp_path, ())
    own.results.add("game", RESULT, NOON)
    subprocess.run([sys.executable, "-c", KILLED_IN_A_WRITE, tmp_path / "results" / "a.json"])
    assert len(list(tmp_path.rglob("*.part"))) == 1
    own.results.delete(None)
    assert list((tmp_path / "results").iterdir()) == []

    event = own.events.create("Quiz", "en").path
    for folder in (".", "results", event, event / "earlier", event / "photos"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / folder / ".k3_x9abc.part").touch()
    (in_progress := event / f".{os.getpid()}-k3_x9abc.part").touch()
    Belongings(tmp_path, ())
    assert list(tmp_path.rglob("*.part")) == [in_progress]
