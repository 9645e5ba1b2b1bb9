"""Where the evidence is weak the reader asks, and one of the choices that it offers is right."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reader_accuracy import SHAPES, outcome, shaped_lists
from engine import SetupError
from engine.language.bundled import catalogue
from engine.words.problem import ProblemError
from puzzles.preview import preview
from tests.puzzles.support import OURS, PAIRS, lines, pairs, plain


@pytest.mark.parametrize("shape", SHAPES)
def test_no_list_in_the_benchmark_is_misread_or_left_without_a_right_choice(tmp_path, shape):
    path, fair = tmp_path / "list.txt", ("right", "asked")
    assert [each for each in shaped_lists(shape) if outcome(path, *each) not in fair] == []


@pytest.mark.parametrize(
    "comment", ["# Theme: Breakfast", "# Language: mixed", "#Author:Anna", "// a, b: c", "# 1. [x]"]
)
@pytest.mark.parametrize("row", ["{s}", "{c} | {s}", "{c}\n{s}\n", "[{c}]\n{s}", "Q: {c}\nA: {s}"])
@pytest.mark.parametrize("place", [0, 3, 6])
def test_a_comment_changes_nothing(read, comment, row, place):
    text = lines(row, PAIRS[:place]) + f"{comment}\n" + lines(row, PAIRS[place:])
    assert pairs(read(text)) == (plain(PAIRS) if row == "{s}" else PAIRS)


def test_headings_over_alternating_lines_do_not_make_clues_into_phrases(read):
    text = "# Round One\n" + lines("{c}\n{p}") + "# Round Two\n" + lines("{c}\n{p}", OURS)
    assert pairs(read(text)) == PAIRS + OURS


@pytest.mark.parametrize(
    ("text", "choice", "first"),
    [
        ("Cow - moo\nDog - woof\nCat - miaow\nA quiet fish\n", "category,phrase", ("Cow", "MOO")),
        ("X-ray\nT-shirt\nU-turn\n", "phrase", (None, "X-RAY")),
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
def test_a_question_offers_the_right_reading(text, choice, first):
    shown = preview(text)
    assert catalogue().render(shown.question).startswith("Cannot tell")
    assert choice in [each.columns for each in shown.choices]
    chosen = preview(text, columns=choice)
    assert (chosen.question, pairs(chosen)[0]) == (None, first)


@pytest.mark.parametrize(("mark", "name"), [(" - ", "dashes"), ("/////", "'/////'"), ("~", "'~'")])
def test_the_header_that_a_refusal_suggests_gives_the_right_reading(read, mark, name):
    rows = lines(f"{{n}}. {{c}}{mark}{{s}}", OURS)
    with pytest.raises(SetupError, match=f"add a header line.*split by {name} like the rest"):
        read(f"Our quiz\n\n{rows}")
    assert pairs(read(f"Our quiz\n\nCategory{mark}Phrase\n{rows}")) == OURS
    assert pairs(read(f"Category{mark}Phrase\n{rows}")) == OURS


def test_a_preview_keeps_each_row_as_typed_with_its_problem():
    shown = preview("Phrase,Category\nA hat,Thing\n1984,Title\nA hat,Thing\n", language="de")
    assert [(row.line, row.phrase, row.category, row.language) for row in shown.rows] == [
        (2, "A hat", "Thing", "de"),
        (3, "1984", "Title", "de"),
        (4, "A hat", "Thing", "de"),
    ]
    assert catalogue().render(shown.rows[1].problem) == "The phrase has no letter to call."
    assert (shown.cells[0], shown.roles) == (["A hat", "Thing"], ("phrase", "category"))


@pytest.mark.parametrize(
    "text", ["Category,Phrase\n" + lines("{c},{p}", OURS), lines("{c}\n{p}", OURS)]
)
def test_a_swap_outranks_a_header_or_a_guess(text):
    swapped = preview(text, columns=preview(text).swapped)
    assert pairs(swapped) == [(phrase, category.upper()) for category, phrase in OURS]


def test_pasted_text_has_the_size_limit_of_a_file():
    with pytest.raises(ProblemError, match="larger than 20 MB"):
        preview("a" * (20 * 1024 * 1024 + 1))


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
    shown = preview(text)
    assert bool(shown.question) == (len(shown.choices) > 1)
    for choice in shown.choices:
        assert catalogue().render(choice.label)
        assert preview(text, columns=choice.columns).question is None
