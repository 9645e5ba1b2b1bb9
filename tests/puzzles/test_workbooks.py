import pytest

from engine.errors import SetupError
from tests.puzzles.support import OURS, PAIRS, ods, ods_cell, pairs, plain, skips, xlsx, zipped

SAVERS = [ods, lambda rows: xlsx({"Sheet1": rows})]


@pytest.mark.parametrize("save", SAVERS, ids=["ods", "xlsx"])
@pytest.mark.parametrize(
    "rows",
    [
        PAIRS,
        [("Our list",), ("",), ("", "Answer", "Clue"), *(("", p, c) for c, p in PAIRS)],
        [(text,) for pair in PAIRS for text in pair],
        [(f"{c}|{p}",) for c, p in PAIRS],
    ],
)
def test_a_sheet_takes_the_same_shapes_as_text(likeliest, save, rows):
    assert pairs(likeliest(save(rows), "any.name")) == PAIRS


def test_a_sheet_of_one_column_keeps_its_commas(likeliest):
    rows = [("Paris, France",), ("Ready, set, go",)]
    assert pairs(likeliest(xlsx({"Sheet1": rows}))) == [
        (None, "PARIS, FRANCE"),
        (None, "READY, SET, GO"),
    ]


def test_every_visible_sheet_is_read_but_for_notes(likeliest):
    sheets = {
        "Notes": [("Bring pens",)],
        "A": PAIRS,
        "B": OURS,
        "Old": [("Thing", "A HAT")],
        "C": [],
    }
    assert pairs(likeliest(xlsx(sheets, hidden=["Old"]))) == PAIRS + OURS


def test_sheets_of_phrases_are_named_for_their_categories(likeliest):
    reading = likeliest(xlsx({category: [(phrase,)] for category, phrase in OURS}))
    assert pairs(reading) == OURS
    assert pairs(likeliest(xlsx({f"Sheet{n}": [(p,)] for n, (_, p) in enumerate(OURS)}))) == plain(
        OURS
    )


def test_the_columns_that_settle_one_sheet_leave_a_plain_list_on_another_alone(read):
    data = xlsx({"Sheet1": [("ann", "paris"), ("ben", "rome")], "Sheet2": [("A hat",), ("A cap",)]})
    with pytest.raises(SetupError, match="sheet 'Sheet1': cannot tell"):
        read(data)
    reading = read(data, columns="category,phrase")
    assert pairs(reading) == [("ann", "PARIS"), ("ben", "ROME"), (None, "A HAT"), (None, "A CAP")]


def test_a_bad_row_is_named_by_sheet_and_row(likeliest):
    reading = likeliest(xlsx({"Ours": [(), *PAIRS, ("Title", 1984)]}))
    assert skips(reading) == [(8, "the phrase has no letter to call (sheet 'Ours')")]


def test_a_sheet_may_name_its_language(likeliest):
    reading = likeliest(xlsx({"Hoja1": [("language: es",), ("Cosa", "UNA PIÑA")]}))
    assert [(p.phrase, p.language) for p in reading.puzzles] == [("UNA PIÑA", "es")]


def test_each_sheet_keeps_its_own_language(likeliest):
    sheets = {
        "Hoja1": [("language: es",), ("Cosa", "UNA PIÑA")],
        "Tabelle1": [("language: de",), ("Ding", "EINE TÜR")],
    }
    assert [puzzle.language for puzzle in likeliest(xlsx(sheets)).puzzles] == ["es", "de"]


def test_an_archive_may_not_unpack_to_over_twenty_megabytes(read):
    with pytest.raises(SetupError, match="unpacks to more than 20 MB"):
        read(zipped({"content.xml": b" " * (20 * 1024 * 1024 + 1)}))


@pytest.mark.parametrize(
    "data",
    [
        xlsx({"Sheet1": {"A1": "A HAT", "XFD1048576": "x"}}),
        ods(
            PAIRS,
            '<table:table-row table:number-rows-repeated="9000">'
            f"{ods_cell('A HAT', repeat=9000)}</table:table-row>",
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_a_small_file_may_not_describe_a_vast_grid(read, data):
    with pytest.raises(SetupError, match="stray cells"):
        read(data)


def test_the_empty_rows_that_pad_an_ods_sheet_are_free(likeliest):
    padding = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    assert pairs(likeliest(ods(PAIRS, padding))) == PAIRS


@pytest.mark.parametrize(
    "data",
    [
        xlsx({"Sheet1": PAIRS})[:300],
        zipped({"word/document.xml": "<p/>"}),
        b"\xd0\xcf\x11\xe0" * 200,
    ],
    ids=["cut short", "a document", "not xls"],
)
def test_what_is_not_a_workbook_is_refused(read, data):
    with pytest.raises(SetupError, match="not a spreadsheet"):
        read(data)


def test_an_xlsx_cell_is_what_its_author_saw_or_else_its_row_is_skipped(read):
    def row(at, clue, phrase, attributes=""):
        text = f'<c r="B{at}" t="inlineStr"><is><t>{phrase}</t></is></c>'
        return f'<row r="{at}"{attributes}><c r="A{at}" {clue}</c>{text}</row>'

    rows = [
        row(1, 't="inlineStr"><is><t>Clue</t></is>', "Answer"),
        row(2, 's="1"><v>0.5</v>', "Half"),
        row(3, 's="2"><v>46187</v>', "Our day"),
        row(4, 's="3" t="n"><v>5</v>', "A fiver"),
        row(5, 's="0"><v>3.14</v>', "Pi"),
        row(6, "><v>7</v>", "Not for Gran", ' hidden="1"'),
    ]
    used = "".join(f'<xf numFmtId="{number}"/>' for number in (0, 9, 16, 164))
    styles = f'<numFmts><numFmt numFmtId="164" formatCode="£0"/></numFmts><cellXfs>{used}</cellXfs>'
    reading = read(xlsx({"Sheet1": "".join(rows)}, styles=styles))
    assert pairs(reading) == [("50%", "HALF"), ("3.14", "PI")]
    assert [(line, why[:16]) for line, why in skips(reading)] == [
        (3, "a date or number"),
        (4, "a date or number"),
        (6, "the row is hidde"),
    ]


def test_an_ods_cell_is_what_its_author_saw(read):
    def row(value, shown, phrase, attributes=""):
        cell = f"<table:table-cell {value}><text:p>{shown}</text:p></table:table-cell>"
        return f"<table:table-row{attributes}>{cell}{ods_cell(phrase)}</table:table-row>"

    rows = (
        row('office:value-type="percentage" office:value="0.5"', "50%", "Half")
        + row('office:value-type="date" office:date-value="2026-06-14"', "14-Jun", "Our day")
        + row('office:value-type="string"', "Rude", "Not for Gran", ' table:visibility="collapse"')
    )
    reading = read(ods([("Clue", "Answer")], rows))
    assert pairs(reading) == [("50%", "HALF"), ("14-Jun", "OUR DAY")]
    assert skips(reading) == [(4, "the row is hidden in the sheet (sheet 'Sheet1')")]
