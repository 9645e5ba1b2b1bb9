import codecs

import pytest

from display.server.owner.uploads import MOST_BYTES
from tests.display.server.owner.samples import DOUBTFUL, TABLE
from tests.support.paths import ROOT

WORKBOOK = ROOT / "tests/puzzles/fixtures/workbook.xlsx"


def source(desk, data, file="Unit 3.csv", columns=None):
    return {"upload": desk.upload(data), "file": file, "language": "en", "columns": columns}


def pairs(answer):
    return [(row["category"], row["phrase"]) for row in answer["rows"]]


def test_an_import_is_shown_with_its_problems_before_anything_is_kept(desk):
    read = desk.ask("preview_import", **source(desk, TABLE))
    assert (read["name"], read["count"], read["total"], read["question"]) == ("Unit 3", 2, 3, None)
    assert [bool(row["problem"]) for row in read["rows"]] == [False, True, False]
    assert (desk.packs, desk.ask("get_overview")["lists"]) == (set(), [])


@pytest.mark.parametrize("line", [b"Thing,#REF!", b'Thing,"An open quote', b"Thing,Caf\xe9"])
def test_a_row_that_the_preview_passes_over_is_not_played_once_kept(desk, line):
    data = codecs.BOM_UTF8 + TABLE + line
    read = desk.ask("preview_import", **source(desk, data))
    kept = desk.ask("keep_import", **source(desk, data), name="Unit", add=False)
    assert kept["count"] == read["count"] == 2
    assert [row["phrase"] for row in kept["rows"] if row["problem"]] == ["1999"]


def test_one_request_swaps_the_columns(desk):
    swapped = desk.ask("preview_import", **source(desk, TABLE))["swapped"]
    kept = desk.ask("keep_import", **source(desk, TABLE, columns=swapped), name="Unit", add=False)
    assert (pairs(kept)[0], desk.packs) == (("Apple pie", "Food"), {"Unit"})


def test_a_doubtful_file_is_kept_only_once_the_question_is_answered(desk):
    read = desk.ask("preview_import", **source(desk, DOUBTFUL))
    keep = {"name": "Animals", "add": False}
    assert desk.refusal("keep_import", **source(desk, DOUBTFUL), **keep) == read["question"]
    [columns] = [c["columns"] for c in read["choices"] if c["rows"][0]["phrase"] == "elephant"]
    kept = desk.ask("keep_import", **source(desk, DOUBTFUL, columns=columns), **keep)
    assert pairs(kept)[1] == ("black stripes", "zebra")


def test_a_workbook_arrives_whole_and_can_join_a_list(desk):
    desk.write("Unit 3", "First")
    workbook = source(desk, WORKBOOK.read_bytes(), "Unit 3.xlsx")
    read = desk.ask("preview_import", **workbook)
    kept = desk.ask("keep_import", **workbook, name="Unit 3", add=True)
    assert (read["name"], read["count"] > 0) == ("Unit 3 2", True)
    assert pairs(kept)[:2] == [("", "First"), pairs(read)[0]]


def test_a_file_past_the_limit_is_refused_at_its_first_piece(desk):
    first = {"upload": "u", "offset": 0, "piece": b"a"}
    assert "2 MB" in desk.refusal("upload", **first, size=MOST_BYTES + 1)


def test_too_many_puzzles_are_refused_and_far_too_many_are_not_even_read(desk, monkeypatch):
    assert "up to 2,000" in desk.refusal("preview_import", **source(desk, b"Hat\n" * 2001))
    monkeypatch.delattr("display.server.owner.requests.importing.preview")
    assert "up to 2,000" in desk.refusal("preview_import", **source(desk, b"A\n" * 31_000))


@pytest.mark.parametrize("offset", [None, 5])
def test_a_file_with_a_piece_missing_is_never_read(desk, offset):
    desk.ask("upload", upload="u", size=6, offset=0, piece=b"abc")
    if offset:
        assert "again" in desk.refusal("upload", upload="u", size=6, offset=offset, piece=b"f")
    whole = {"upload": "u", "file": "", "language": None, "columns": None}
    assert "again" in desk.refusal("preview_import", **whole)


def test_a_file_that_is_no_list_is_refused_with_the_readers_reason(desk):
    assert "web page" in desk.refusal("preview_import", **source(desk, b"<html><p>Hello"))
