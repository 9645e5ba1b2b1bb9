"""Where the evidence is weak the reader asks, and one of the choices that it offers is right."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reader_accuracy import SHAPES, outcome, shaped_lists
from engine import SetupError
from puzzles import UnusableError
from puzzles.files import read_file
from puzzles.plan import option_for, plans_in
from tests.puzzles.support import OURS, PAIRS, choices_in, lines, pairs, plain, skips, xlsx


@pytest.mark.parametrize("shape", SHAPES)
def test_no_list_in_the_benchmark_is_misread(tmp_path, shape):
    some = list(shaped_lists(shape))[::4]
    assert [each for each in some if outcome(tmp_path / "list.txt", *each) == "misread"] == []


@pytest.mark.parametrize(
    "comment", ["# Theme: Breakfast", "# Language: mixed", "#Author:Anna", "// a, b: c", "# 1. [x]"]
)
@pytest.mark.parametrize("row", ["{s}", "{c} | {s}", "{c}\n{s}\n", "[{c}]\n{s}", "Q: {c}\nA: {s}"])
@pytest.mark.parametrize("place", [0, 3, 6])
def test_a_comment_changes_nothing(likeliest, comment, row, place):
    text = lines(row, PAIRS[:place]) + f"{comment}\n" + lines(row, PAIRS[place:])
    assert pairs(likeliest(text)) == (plain(PAIRS) if row == "{s}" else PAIRS)


def test_headings_over_alternating_lines_do_not_make_clues_into_phrases(likeliest):
    text = "# Round One\n" + lines("{c}\n{p}") + "# Round Two\n" + lines("{c}\n{p}", OURS)
    assert [p.phrase for p in likeliest(text).puzzles] == [p for _, p in PAIRS + OURS]


@pytest.mark.parametrize(
    ("text", "choice", "first"),
    [
        ("Cow - moo\nDog - woof\nCat - miaow\nA quiet fish\n", "category,phrase", ("Cow", "MOO")),
        ("Ours\na\nb\n---\nHis own\nc\n---\nHers\nd\ne\nf\n", "headings", ("Ours", "A")),
        (
            "To be or\nnot to be\n%\nHello\nthere\n%\nAll for\none and\nall\n",
            "blocks",
            (None, "TO BE OR NOT TO BE"),
        ),
        (
            "Anna\nLoves long walks\nHates the rain\n\nBen\nSings very badly\nBakes good bread\n",
            "headings",
            ("Anna", "LOVES LONG WALKS"),
        ),
        (lines("{c},{p},front table", OURS), "category,phrase,-", OURS[0]),
        (
            "#separator:tab\notter\tfloats on its back\nowl\thunts at night\n",
            "phrase,category",
            ("floats on its back", "OTTER"),
        ),
        ("front,back\ncow,moo\ndog,woof\n", "category,phrase", ("cow", "MOO")),
    ],
)
def test_a_question_offers_the_right_reading(read, text, choice, first):
    with pytest.raises(UnusableError, match="cannot tell") as asked:
        read(text)
    assert choice in choices_in(asked.value)
    assert pairs(read(text, columns=choice))[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "Unit 1\nlava\nmagma\ncrater\nbasalt",
        "lava\nmagma\nRound two\ncrater\nbasalt",
        "lava\nmagma\ncrater\nbasalt\nLección 3",
        "Sheet1\nlava\nmagma\ncrater\nbasalt",
        "Unit 1 Heat\nlava\nmagma\nUnit 2 Rock\ncrater\nbasalt",
        "Word\nUnit 1\nlava\nmagma\nUnit 2\ncrater\nbasalt",
        "Column1\nlava\nmagma\ncrater\nbasalt",
        "English\nlava\nmagma\ncrater\nbasalt",
        "lava\n/ˈlɑːvə/\nmagma\ncrater\nbasalt",
        "lava /ˈlɑːvə/\nmagma /ˈmæɡmə/\ncrater /ˈkreɪtə/\nbasalt /ˈbæsɔːlt/",
    ],
)
def test_junk_in_a_list_of_one_column_is_not_played_unasked(read, text):
    with pytest.raises(UnusableError, match="cannot tell") as asked:
        read(text)
    played = read(text, columns=choices_in(asked.value)[0]).puzzles
    assert [puzzle.phrase for puzzle in played] == ["LAVA", "MAGMA", "CRATER", "BASALT"]


@pytest.mark.parametrize("mark", [" - ", "/////", "~"])
def test_a_header_settles_a_question(read, mark):
    rows = lines(f"{{c}}{mark}{{s}}", OURS)
    with pytest.raises(SetupError, match="add a header"):
        read(f"Our quiz\n\n{rows}")
    assert pairs(read(f"Our quiz\n\nCategory{mark}Phrase\n{rows}")) == OURS


def test_a_wide_table_is_shown_with_numbered_columns_and_three_readings_at_most(read):
    with pytest.raises(UnusableError) as asked:
        read("ann,paris,by train,in june\nben,rome,on foot,last may\n")
    assert len(choices_in(asked.value)) == 3
    assert asked.value.excerpt.splitlines()[:2] == [
        "  row | 1   | 2     | 3        | 4",
        "  1   | ann | paris | by train | in june",
    ]


def test_rows_can_be_marked_and_a_header_overruled(read):
    text = "Phrase/Clue\nPets\ncat/purrs on\nthe sofa\ndog/barks\nrat/squeaks\n"
    reading = read(text, columns="clue,phrase,split-/,heading-2,join-4,skip-6")
    assert [(p.category, p.clue, p.phrase) for p in reading.puzzles] == [
        ("Pets", "cat", "PURRS ON THE SOFA"),
        ("Pets", "dog", "BARKS"),
    ]
    assert skips(reading) == [(6, "the row is left out")]
    assert pairs(read("# 1 fan\nA hat\n", columns="phrase,puzzle-1"))[0] == (None, "# 1 FAN")


def test_each_sheet_can_have_its_own_reading_or_be_left_out(read):
    sheets = {"A": [("ann", "paris"), ("ben", "rome")], "B": [("oslo", "cy"), ("bern", "di")]}
    with pytest.raises(UnusableError, match="sheet 'A'") as asked:
        read(xlsx(sheets))
    assert len(read(xlsx(sheets), columns=choices_in(asked.value)[0]).puzzles) == 4
    both = read(xlsx(sheets), columns="sheet-1,category,phrase,sheet-2,phrase,category")
    assert [p.phrase for p in both.puzzles] == ["PARIS", "ROME", "OSLO", "BERN"]
    assert len(read(xlsx(sheets), columns="sheet-1,-,sheet-2,phrase").puzzles) == 2


@pytest.mark.parametrize(
    "option", ["headings", "-,phrases,header-1", "sheet-2,phrase,split-%2C%20"]
)
def test_a_plan_is_written_as_it_is_read(option):
    assert option_for(plans_in(option)) == option


LINES = st.sampled_from(
    [
        "",
        "",
        "---",
        "# A",
        "Thing",
        "A HAT",
        "a cap",
        "Who?",
        "12",
        "a,b",
        "c - d",
        "e~f",
        "Quiz",
        "g\th\ti",
    ]
)


@given(st.lists(LINES, max_size=14).map("\n".join))
def test_every_choice_settles_its_question(text):
    sheet = read_file(text.encode()).sheets[0]
    assert 1 <= len(sheet.judge.verdict.plans) <= 3
    for plan in sheet.judge.verdict.plans:
        assert read_file(text.encode(), plans=plans_in(str(plan))).doubt is None
