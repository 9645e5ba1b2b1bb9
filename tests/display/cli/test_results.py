import csv
import io
import json
import re
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from display.cli.main import main
from display.server.saving.results import ResultFiles
from display.server.saving.spreadsheet import as_text
from engine.protocol.result import Ending, PuzzleResult
from tests.display.server.saving.support import NOON, RESULT


@pytest.fixture
def run(tmp_path, monkeypatch, capsysbinary):
    ResultFiles(tmp_path).add("a", RESULT, NOON)

    def results(*arguments, folder=tmp_path):
        line = ["whirling-disk", "results", "--data-dir", str(folder), *arguments]
        monkeypatch.setattr(sys, "argv", line)
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsysbinary.readouterr()

    return results


def test_json_has_the_podiums_the_guests_and_the_puzzles(run):
    [game] = json.loads(run("--json")[1])["games"]
    assert game["finished"] == "2027-01-15T08:00:00Z"
    assert [(p["name"], p["total"]) for p in game["players"]] == [("Owls", 900), ("=1+1", -100)]
    assert game["guests"][0].items() >= {"name": "Zoë", "points": 1200}.items()
    assert game["puzzles"][1].items() >= {"category": None, "phrase": "GOOD MORNING"}.items()
    assert [(p["outcome"], p["missed"]) for p in game["puzzles"]] == [
        ("solved", []),
        ("unsolved", [{"name": "Zoë", "tries": ["=1+1", "007"]}]),
    ]
    assert game["complete"] is True


def test_a_puzzle_that_was_skipped_or_cut_short_is_not_called_unsolved(run, tmp_path):
    puzzles = (
        PuzzleResult(None, "ONE", outcome=Ending.SKIPPED),
        PuzzleResult(None, "TWO", outcome=Ending.UNFINISHED),
    )
    ResultFiles(tmp_path).add("a", replace(RESULT, puzzles=puzzles, complete=False), NOON)
    printed = run()[1].decode()
    assert "party, unfinished\n" in printed
    assert printed.endswith("ONE\n      skipped\n    TWO\n      not finished\n")
    rows = list(csv.DictReader(io.StringIO(run("--csv")[1].decode("utf-8-sig"))))
    assert [row["Kind"] for row in rows if row["Phrase"]] == ["Skipped", "Not finished"]
    assert {row["Played to the end"] for row in rows} == {"No"}


def test_csv_is_marked_as_utf_8_and_keeps_text_as_text_and_numbers_as_numbers(run):
    printed = run("--csv")[1]
    assert printed.startswith(b"\xef\xbb\xbfGame,") and printed.endswith(b"\r\n")
    rows = csv.DictReader(io.StringIO(printed.decode("utf-8-sig")))
    assert [(r["Kind"], r["Name"], r["Place"], r["Points"], r["Phrase"]) for r in rows] == [
        ("Podium", "Owls", "1", "900", ""),
        ("Podium", "'=1+1", "2", "-100", ""),
        ("Guest", "Zoë", "1", "1200", ""),
        ("Guest", "'=1+1", "2", "0", ""),
        ("Guest", "'007", "2", "0", ""),
        ("Solved", "Zoë", "1", "", "CRÈME BRÛLÉE"),
        ("Not solved", "", "", "", "GOOD MORNING"),
        ("Missed", "Zoë", "", "", "GOOD MORNING"),
    ]


@settings(max_examples=200, derandomize=True)
@given(st.text('=+-@,;"a1'))
def test_no_cell_starts_a_formula_wherever_the_spreadsheet_splits(text):
    guarded = as_text(text)
    assert guarded.replace("'", "") == text
    assert not any(re.match(r'"*[=+@-]', cell) for cell in re.split("[,;]", guarded))


def test_the_plain_report_says_who_solved_what(run):
    printed = run()[1].decode()
    assert "900  Owls (Zoë), winner" in printed
    assert "CRÈME BRÛLÉE (Food)\n      solved by Zoë (64% hidden)" in printed
    assert "GOOD MORNING\n      not solved\n      missed by Zoë (=1+1 / 007)" in printed


def test_a_folder_with_no_games_is_no_mistake_and_is_not_created(run, tmp_path):
    assert json.loads(run("--json", folder=tmp_path / "new")[1]) == {"games": []}
    assert b"no finished game" in run(folder=tmp_path / "new")[1]
    assert not (tmp_path / "new").exists()


def test_a_mistake_is_one_line(run, tmp_path):
    (tmp_path / "file").touch()
    for status, out, error in run("--json", "--csv"), run(folder=tmp_path / "file"):
        assert (status, out, error.count(b"\n")) == (1, b"", 1)


def test_a_damaged_game_is_named_and_the_rest_are_given(run, tmp_path):
    (tmp_path / "results" / "bad.json").write_text("{")
    status, out, error = run("--json")
    assert (status, len(json.loads(out)["games"]), b"bad.json" in error) == (0, 1, True)


def test_podiums_are_listed_highest_first(run, tmp_path):
    ResultFiles(tmp_path / "other").add("b", replace(RESULT, players=RESULT.players[::-1]), NOON)
    printed = run(folder=tmp_path / "other")[1].decode()
    assert printed.index("Owls") < printed.index("=1+1")
