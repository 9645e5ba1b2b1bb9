import json

import pytest
from typer.testing import CliRunner

from display.cli.puzzles import app
from engine.errors import SetupError
from puzzles import bundled_packs


@pytest.fixture
def check(tmp_path):
    def run(text, *options, charset="utf-8"):
        path = tmp_path / "list.csv"
        path.write_text(text, encoding="utf-8")
        return CliRunner(charset=charset).invoke(app, ["check", str(path), *options])

    return run


def test_check_prints_puzzles_and_skipped_rows_as_json(check, tmp_path):
    result = check("Thing,a  hat\nThing,12\n,don’t\nThing,A HAT\n", "--json")
    assert result.exit_code == 0
    reason = "the phrase has no letter to call"
    assert json.loads(result.stdout) == {
        "puzzles": [
            {"category": "Thing", "phrase": "A HAT", "clue": None},
            {"category": None, "phrase": "DON'T", "clue": None},
        ],
        "skipped": [{"file": str(tmp_path / "list.csv"), "line": 2, "reason": reason}],
    }


def test_check_gives_a_clue_only_beside_a_category(check):
    text = "Category,Clue,Answer\nThing,Worn on top,A hat\n,Worn below,A boot\n"
    assert json.loads(check(text, "--json").stdout)["puzzles"] == [
        {"category": "Thing", "phrase": "A HAT", "clue": "Worn on top"},
        {"category": "Worn below", "phrase": "A BOOT", "clue": None},
    ]
    assert "Thing\nClue: Worn on top\n" in check(text).stdout


def test_check_shows_how_it_read_the_file_and_previews_boards(check):
    shown = check("Phrase;Category\nA HAT;Thing\n12;Thing\nA HAT;Thing\n").stdout
    assert "columns phrase, category, split at semicolon; header or title on line 1" in shown
    assert "list.csv: 1 puzzle\n" in shown
    assert ". A . H A T ." in shown
    assert "line 3: the phrase has no letter to call" in shown
    assert shown.endswith("1 puzzle to play, 1 skipped, 1 duplicate dropped\n")


def test_a_story_is_printed_and_a_column_that_is_not_used_is_named(check):
    text = "Phrase,Story,Photo\nA hat,It blew away,hat.jpg\n"
    printed = json.loads(check(text, "--json").stdout)
    assert printed["puzzles"][0]["story"] == "It blew away"
    assert [each["column"] for each in printed["unused"]] == ["Photo"]
    assert "Not used:   column Photo" in check(text).stdout


def test_a_doubtful_file_is_shown_with_what_each_reading_would_play(check):
    result = check("otter,floats on its back\nowl,hunts at night\n")
    assert "  1   | otter | floats on its back" in result.stdout
    assert "phrase,category  OTTER (floats on its back), OWL (hunts at night)" in result.stdout
    assert "use --columns=phrase,category or" in str(result.exception)


def test_with_nothing_playable_the_json_still_lists_the_skipped_rows(check):
    result = check("Category,Phrase\nThing,12\n", "--json")
    assert isinstance(result.exception, SetupError)
    printed = json.loads(result.stdout)
    assert (printed["puzzles"], printed["skipped"][0]["line"]) == ([], 2)


def test_check_takes_the_columns_and_the_language(check):
    shown = check("niño,ana\npiña,luis\n", "--columns=phrase,category", "--language=es").stdout
    assert "Spanish" in shown
    assert "N I Ñ O" in shown


def test_a_console_without_the_letters_still_gets_the_report(check):
    assert "? ? ?" in check("чай\n", charset="cp1252").stdout


def test_check_with_no_path_reads_every_pack():
    printed = json.loads(CliRunner().invoke(app, ["check", "--json"]).stdout)
    bundled = {puzzle.phrase for pack in bundled_packs().values() for puzzle in pack}
    assert sorted(puzzle["phrase"] for puzzle in printed["puzzles"]) == sorted(bundled)
    assert printed["skipped"] == []


def test_list_counts_each_pack():
    shown = CliRunner().invoke(app, ["list"]).stdout
    for name, pack in bundled_packs().items():
        assert f"{name}: {len(pack):,} puzzles" in shown
