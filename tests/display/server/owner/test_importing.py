import codecs

import pytest

from display.server.owner.uploads import MOST_BYTES
from tests.display.server.owner.samples import DOUBTFUL, TABLE
from tests.support.paths import ROOT

WORKBOOK = ROOT / "tests/puzzles/fixtures/workbook.xlsx"


def source(desk, data, file="Unit 3.csv", columns=None, language=None):
    sent = {"upload": desk.upload(data), "file": file}
    return sent | {"columns": columns, "language": language}


def pairs(rows):
    return [(row["category"], row["phrase"]) for row in rows]


def test_an_import_is_shown_with_its_problems_before_anything_is_kept(desk):
    read = desk.ask("preview_import", **source(desk, TABLE))
    assert (read["name"], read["count"], read["total"]) == ("Unit 3", 2, 3)
    assert [row["phrase"] for row in read["problems"]] == ["1999"]
    assert [(row["mark"], bool(row["problem"])) for row in read["grid"]["rows"]] == [
        ("header", False),
        ("puzzle", False),
        ("puzzle", True),
        ("puzzle", False),
    ]
    assert (desk.packs, desk.ask("get_overview")["events"]) == (set(), [])


@pytest.mark.parametrize("line", [b"Thing,#REF!", b'Thing,"An open quote', b"Thing,Caf\xe9"])
def test_a_row_that_the_preview_passes_over_is_not_played_once_kept(desk, line):
    data = codecs.BOM_UTF8 + TABLE + line
    read = desk.ask("preview_import", **source(desk, data))
    kept = desk.ask("keep_import", **source(desk, data), name="Unit")
    assert kept["count"] == read["count"] == 2
    assert [row["phrase"] for row in kept["rows"] if row["problem"]] == ["1999"]


def test_the_columns_of_a_certain_list_can_be_swapped(desk):
    swapped = desk.ask("preview_import", **source(desk, TABLE))["grid"]["choices"][1]["plan"]
    columns = ",".join(["sheet-1", *swapped["roles"]])
    kept = desk.ask("keep_import", **source(desk, TABLE, columns=columns), name="Unit")
    assert (pairs(kept["rows"])[0], desk.packs) == (("Apple pie", "Food"), {"Unit"})


def test_a_doubtful_file_is_kept_only_once_the_question_is_answered(desk):
    [sheet] = desk.ask("preview_import", **source(desk, DOUBTFUL))["sheets"]
    keep = {"name": "Animals"}
    assert desk.refusal("keep_import", **source(desk, DOUBTFUL), **keep) == sheet["question"]
    columns = ",".join(sheet["plan"]["roles"])
    kept = desk.ask("keep_import", **source(desk, DOUBTFUL, columns=columns), **keep)
    assert pairs(kept["rows"])[1] == ("black stripes", "zebra")


def test_a_workbook_arrives_whole_and_can_join_a_list(desk):
    event = desk.write("Unit 3", "First")
    workbook = source(desk, WORKBOOK.read_bytes(), "Unit 3.xlsx")
    read = desk.ask("preview_import", **workbook)
    kept = desk.ask("keep_import", **workbook, event=event)
    assert read["name"] == "Unit 3 2"
    assert pairs(kept["rows"])[:2] == [("", "First"), pairs(read["first"])[0]]


def test_the_chosen_language_outranks_the_files_and_a_misfit_is_counted(desk):
    data = "language: es\nUna piña\nчай\n".encode()
    assert desk.ask("preview_import", **source(desk, data))["language"] == "es"
    read = desk.ask("preview_import", **source(desk, data, language="de"))
    kept = desk.ask("keep_import", **source(desk, data, language="de"), name="Mix")
    assert (read["language"], read["in_other_scripts"], kept["language"]) == ("de", 1, "de")


def test_two_thousand_rows_come_a_page_at_a_time_with_a_way_to_the_skipped_ones(desk):
    rows = [f"Thing,{'' if n == 1500 else 'Hat'} {n}\n" for n in range(2000)]
    sent = source(desk, "".join(["Category,Phrase\n", *rows]).encode())
    first = desk.ask("preview_import", **sent)["grid"]
    later = desk.ask("preview_import", **sent, start=first["next_problem"])["grid"]
    assert (len(first["rows"]), first["total"]) == (first["page"], 2001)
    assert [row["number"] for row in later["rows"] if row["problem"]] == [1502]


def test_a_file_past_the_limit_is_refused_at_its_first_piece(desk):
    first = {"upload": "u", "offset": 0, "piece": b"a"}
    assert "500 MB" in desk.refusal("upload", **first, size=(500 << 20) + 1)
    sent = source(desk, b"a")
    desk.ask("upload", **first, size=MOST_BYTES + 1)
    assert "2 MB" in desk.refusal("preview_import", **sent)


def test_too_many_puzzles_are_refused_unless_another_reading_may_give_fewer(desk):
    assert "up to 2,000" in desk.refusal("preview_import", **source(desk, b"Hat\n" * 2001))
    plain = source(desk, b"Why?\nSo\n" * 1500, columns="phrase")
    assert "up to 2,000" in desk.ask("preview_import", **plain)["refusal"]
    assert "up to 2,000" in desk.refusal("keep_import", **plain, name="Long")


@pytest.mark.parametrize("offset", [None, 5])
def test_a_file_with_a_piece_missing_is_never_read(desk, offset):
    desk.ask("upload", upload="u", size=6, offset=0, piece=b"abc")
    if offset:
        assert "again" in desk.refusal("upload", upload="u", size=6, offset=offset, piece=b"f")
    whole = {"upload": "u", "file": "", "language": None, "columns": None}
    assert "again" in desk.refusal("preview_import", **whole)


def test_a_file_that_is_no_list_is_refused_with_the_readers_reason(desk):
    assert "web page" in desk.refusal("preview_import", **source(desk, b"<html><p>Hello"))


def test_a_row_that_is_left_out_is_not_kept_but_comments_and_stories_are(desk):
    data = b"Phrase,Story\nA hat,It blew away\n1999,\n# More to come\n"
    sent = source(desk, data, columns="phrase,story,skip-3")
    assert desk.ask("preview_import", **sent)["total"] == 1
    desk.ask("keep_import", **sent, name="Hats")
    assert (
        desk.own.events.named("Hats")
        .data()
        .endswith(b"A hat\n  story: It blew away\n# More to come\n")
    )
