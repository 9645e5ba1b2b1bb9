"""What a teacher reads in results, downloads, and plays again."""

import shutil
import zipfile
from base64 import b64decode
from dataclasses import replace
from datetime import datetime
from io import BytesIO

from engine.protocol.codec import decode
from engine.protocol.result import RESULTS, Ending, GameResult, GuestResult, PuzzleResult
from tests.display.server.owner.lessons import CLASS, lesson
from tests.display.server.saving.support import NOON, sheets_in
from tests.support.paths import ROOT

WEEK = 7 * 24 * 3600
SPANISH = {"event": "Spanish 7B", "event_id": "7b"}


def report(desk, game):
    return desk.ask("get_result", name=desk.own.results.add("a", game, NOON))


def counts(answer):
    return [(card["name"], card["solved"], card["played"]) for card in answer["cards"]]


def test_those_who_missed_most_come_first_and_a_latecomer_is_not_among_them(desk):
    answer = report(desk, lesson(CLASS))
    assert counts(answer)[:4] == [("Bo", 1, 4), ("Ed", 1, 4), ("Di", 3, 4), ("Flo", 2, 2)]
    assert answer["strugglers"] == 3
    assert answer["cards"][0]["attempts"][:2] == [
        {"solved": False, "tries": ["GATZ"]},
        {"solved": False, "tries": []},
    ]
    assert answer["cards"][3]["attempts"][0] is None


def test_nobody_is_singled_out_in_a_family_or_where_all_did_alike(desk):
    assert report(desk, lesson({"Ana": "++++", "Bo": "xxxx"}))["strugglers"] == 0
    assert report(desk, lesson(dict.fromkeys("ABCDEF", "++x+")))["strugglers"] == 0


def test_bots_and_puzzles_that_were_cut_short_are_not_marked(desk):
    game = lesson({"Ana": "+x++"})
    guests = (*game.guests, GuestResult("Gizmo", 0, bot=True))
    puzzles = (*game.puzzles, PuzzleResult(None, "SOL", outcome=Ending.SKIPPED))
    answer = report(desk, replace(game, guests=guests, puzzles=puzzles))
    assert (counts(answer), answer["missed"]) == ([("Ana", 3, 4)], 1)


def test_a_result_of_version_1_counts_out_of_every_puzzle_and_downloads(desk):
    stored = ROOT / "tests/display/server/saving/fixtures/folder-of-version-1/results"
    shutil.copytree(stored, desk.folder / "results", dirs_exist_ok=True)
    games = desk.ask("get_results")["games"]
    assert games
    for game in games:
        answer = desk.ask("get_result", name=game["name"])
        puzzles = answer["game"]["puzzles"]
        solvers = [solver["name"] for puzzle in puzzles for solver in puzzle["solvers"]]
        assert counts(answer)
        assert all(c[1:] == (solvers.count(c[0]), len(puzzles)) for c in counts(answer))
    assert sheets_in(b64decode(desk.ask("download_results", name=None)["base64"]))["Everything"]


def test_an_events_games_are_compared_by_guest_and_by_puzzle(desk):
    add = desk.own.results.add
    add("1", lesson({"Ana": "+xx+", "Bo": "xxx+"}, **SPANISH), NOON)
    add("2", lesson({"Zed": "++++"}, event="Quiz", event_id="other"), NOON + 1)
    later = lesson({"ana": "++", "Cy": "+x"}, ("GATO", "NIÑO"), replay=True, **SPANISH)
    name = add("3", later, NOON + WEEK)
    assert desk.ask("get_result", name=name)["games_of_event"] == 2
    answer = desk.ask("compare_results", event="7b")
    assert [(g["title"], g["replay"]) for g in answer["games"]] == [
        ("Spanish 7B", True),
        ("Spanish 7B", False),
    ]
    assert {row["name"]: row["marks"] for row in answer["guests"]} == {
        "ana": [[2, 2], [2, 4]],
        "Bo": [None, [1, 4]],
        "Cy": [[1, 2], None],
    }
    assert {"name": "NIÑO", "marks": [[1, 2], [0, 2]]} in answer["puzzles"]


def test_the_missed_ones_make_the_events_next_game_from_the_one_that_most_missed(desk):
    event = desk.write("Spanish 7B", "GATO", "NIÑO", "CASA", "PERRO")
    name = desk.own.results.add("a", lesson(CLASS, event_id=event), NOON)
    desk.ask("replay_missed", name=name)
    assert desk.party.operate("start") is None
    game = desk.party.game
    assert [puzzle.phrase for puzzle in (game.round.puzzle, *game.deck)] == ["NIÑO", "GATO", "CASA"]
    assert desk.refusal("replay_missed", name=name)
    desk.party.operate("end")
    [row] = [row for key, row in desk.party.saved.items() if key.startswith(RESULTS)]
    played = decode(GameResult, row)
    assert (played.event, played.event_id, played.replay) == ("Spanish 7B", event, True)


def test_the_download_has_the_grid_and_a_row_for_each_miss(desk):
    name = desk.own.results.add("a", lesson(CLASS, **SPANISH), NOON)
    sheets = sheets_in(b64decode(desk.ask("download_results", name=name)["base64"]))
    assert [*sheets["Guests"][0].values()] == ["Bo", 1, 4, "✗ GATZ", "✗", "✗ CASZ", "✓"]
    assert [(r["Name"], r["Phrase"], r["Wrong answers"]) for r in sheets["Misses"]] == [
        ("Bo", "GATO", "GATZ"),
        ("Ed", "GATO", ""),
        ("Bo", "NIÑO", ""),
        ("Di", "NIÑO", "NIÑZ"),
        ("Ed", "NIÑO", ""),
        ("Bo", "CASA", "CASZ"),
        ("Ed", "CASA", "CASZ"),
    ]
    first = sheets["Misses"][0]
    assert (first["Event"], first["Finished"]) == ("Spanish 7B", datetime.fromtimestamp(NOON))


def test_in_the_download_peoples_text_stays_text(desk):
    typed = ["=1+1", "{=A1}", "007", "1,5", "3/4", "TRUE", "a;b", "http://a.test", "<r>a</r>"]
    desk.own.results.add("a", lesson(dict.fromkeys(typed, "x"), ["=A1"]), NOON)
    data = b64decode(desk.ask("download_results", name=None)["base64"])
    assert [(r["Name"], r["Phrase"]) for r in sheets_in(data)["Misses"]] == [
        (text, "=A1") for text in typed
    ]
    with zipfile.ZipFile(BytesIO(data)) as book:
        sheets = b"".join(book.read(name) for name in book.namelist() if "worksheets/" in name)
    assert b"<f" not in sheets and b"hyperlink" not in sheets
