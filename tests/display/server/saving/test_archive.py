"""Results and the history of puzzles outlive whatever happens to the saved game."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from display.server.saving import history
from display.server.saving.reopening import open_room
from display.server.saving.results import ResultFiles
from display.server.saving.storage import RETRY_INTERVAL
from engine.protocol.codec import encode
from tests.display.server.saving.support import NOON, RESULT, opened
from tests.support.parties import gathered

FINISH = {"core": b"{}", "played/FRESH SNOW": b"1", "result/a": encode(RESULT)}


def games(folder):
    return [finished.game for finished in ResultFiles(folder).read()[0].values()]


def save(folder, changes):
    storage, _ = opened(folder)
    storage.write(changes)
    storage.close()


def start_fresh(folder):
    storage, _ = opened(folder)
    storage.write(open_room(gathered(0)[0].setup, storage, 0, fresh=True).drain().changes)
    storage.close()


@pytest.mark.parametrize(
    "mishap",
    [
        start_fresh,
        lambda folder: (folder / "game.sqlite3").write_bytes(b"not a database" * 100),
        lambda folder: (folder / "game.sqlite3").unlink(),
    ],
)
def test_results_and_history_outlive_the_saved_game(tmp_path, mishap):
    storage, _ = opened(tmp_path)
    storage.relabel("KWRT", 8484)
    storage.write(FINISH)
    storage.close()
    mishap(tmp_path)
    assert opened(tmp_path)[0].parts["played/FRESH SNOW"] == b"1"
    assert games(tmp_path) == [RESULT]


def test_results_are_read_oldest_first_while_boards_run_and_a_game_counts_once(tmp_path):
    clock = [NOON]
    boards = [opened(tmp_path, lambda: clock[0])[0] for _ in range(2)]
    for board, name, title in [(0, "z", "First"), (1, "a", "Wrong"), (1, "a", "Second")]:
        clock[0] += 60
        boards[board].write({f"result/{name}": encode(replace(RESULT, title=title))})
        boards[board].sync()
    found = ResultFiles(tmp_path).read()[0].values()
    assert [(f.game.title, f.at.timestamp() - NOON) for f in found] == [
        ("First", 60),
        ("Second", 180),
    ]


def test_results_that_cannot_be_written_wait_and_do_not_stop_the_save(tmp_path):
    clock = [NOON]
    (tmp_path / "results").touch()
    storage, said = opened(tmp_path, lambda: clock[0])
    storage.write(FINISH)
    storage.write({"core": b"[]"})
    storage.sync()
    assert (len(said), storage.warning.key) == (1, "owner.not_saving")
    shutil.copytree(tmp_path, tmp_path / "killed")
    (tmp_path / "killed" / "results").unlink()
    assert opened(tmp_path / "killed")[0].parts["core"] == b"[]"
    assert games(tmp_path / "killed") == [RESULT]
    (tmp_path / "results").unlink()
    clock[0] += RETRY_INTERVAL
    storage.sync()
    assert (storage.warning, games(tmp_path)) == (None, [RESULT])


def test_a_damaged_result_costs_only_itself(tmp_path):
    save(tmp_path, FINISH)
    damaged = tmp_path / "results" / "damaged.json"
    damaged.write_bytes(b'{"at": "20')
    assert (games(tmp_path), ResultFiles(tmp_path).read()[1]) == ([RESULT], [damaged])


def test_a_torn_line_of_history_costs_only_itself(tmp_path):
    save(tmp_path, {"played/ONE": b"1", "played/TWO": b"2"})
    file = tmp_path / "played.jsonl"
    file.write_bytes(file.read_bytes()[:-3])
    save(tmp_path, {"played/THREE": b"3"})
    assert history.History(tmp_path).read() == {"ONE": 1, "THREE": 3}


def test_the_history_does_not_grow_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "SPARE_LINES", 5)
    storage, _ = opened(tmp_path)
    for number in range(1, 10):
        storage.write({"played/ONE": b"%d" % number})
        storage.sync()
    assert history.History(tmp_path).read() == {"ONE": 9}
    assert (tmp_path / "played.jsonl").read_bytes() == b'\n["ONE",9]'


def test_the_history_in_a_released_save_is_carried_over_even_by_a_fresh_start(tmp_path):
    released = Path(__file__).parent / "fixtures" / "format-1" / "finale.sqlite3"
    shutil.copy(released, tmp_path / "game.sqlite3")
    start_fresh(tmp_path)
    assert history.History(tmp_path).read() == {"GOOD MORNING": 1, "PAPER AIRPLANE": 2}
