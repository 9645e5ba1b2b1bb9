"""No row vanishes unreported, and nothing is played that is not a phrase."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import SetupError
from engine.words.puzzle import tidy
from puzzles import UnusableError
from puzzles.files import read_file
from puzzles.follow import groups_of
from puzzles.plan import Mark, plans_in
from tests.puzzles.support import pairs, skips, xlsx

QUIZ = [("Which is a gas?", "NEON"), ("Which is a tree?", "LARCH"), ("Which is red?", "RUBY")]
OPTIONS = [("Neon", "Tin", "Clay"), ("Fern", "Moss", "Larch"), ("Jade", "Ruby", "Jet")]


def quiz(header, answers):
    rows = [(q, *options, a) for (q, _), options, a in zip(QUIZ, OPTIONS, answers, strict=True)]
    return header + "".join(",".join(row) + "\n" for row in rows)


def test_a_row_of_a_table_may_start_with_a_hash(read):
    reading = read("Clue,Phrase\n# of days in a week,Seven\n# a remark\nWorn on top,A hat\n")
    assert pairs(reading) == [("# of days in a week", "SEVEN"), ("Worn on top", "A HAT")]
    assert "comment on line 3" in reading.files[0].notes[1]


@pytest.mark.parametrize("first", ["the cat", "the answer", "cat"])
def test_a_first_row_of_ordinary_words_is_no_header(likeliest, first):
    reading = likeliest(f"{first}\tle chat\nthe sea\tla mer\nthe sky\tle ciel\n")
    assert pairs(reading)[0] == (first, "LE CHAT")


@pytest.mark.parametrize(
    "rows",
    [
        [("Clue", "Answer"), ("Top", "Hat"), (), ("Word", "Hint"), ("Boot", "Foot")],
        [("Clue", "Answer"), ("Top", "Hat"), ("Answer", "Clue"), ("Boot", "Foot")],
        [("Clue", "Answer", "", "Word", "Hint"), ("Top", "Hat", "", "Boot", "Foot")],
        [("Clue", "Answer", "Clue", "Answer"), ("Top", "Hat", "Foot", "Boot")],
        [
            ("Clue", "Answer"),
            ("Top", "Hat"),
            (),
            ("", "", "Hint", "Word"),
            ("", "", "Foot", "Boot"),
        ],
    ],
)
def test_a_second_table_on_a_sheet_is_read_too(read, rows):
    assert pairs(read(xlsx({"Sheet1": rows}))) == [("Top", "HAT"), ("Foot", "BOOT")]


def test_stories_and_notes_are_kept_and_other_columns_are_reported(read):
    reading = read('Phrase,Story,Photo,Notes\nA hat,"It blew\naway.",hat.jpg,Ask Ana\nA cap,,,\n')
    assert [(p.story, p.notes) for p in reading.puzzles] == [
        ("It blew away.", "Ask Ana"),
        (None, None),
    ]
    assert reading.files[0].unused == ("Photo",)


@pytest.mark.parametrize(
    "content",
    [
        quiz("Question,Option A,Option B,Option C,Answer\n", "ACB"),
        quiz("Question,A,B,C,Correct\n", "acb"),
        quiz("Question,Choice 1,Choice 2,Choice 3,Correct answer\n", "132"),
        quiz("Question,Answer 1,Answer 2,Answer 3,Answer\n", ["Neon", "Larch", "Ruby"]),
        json.dumps(
            [
                {"question": q, "options": options, "answer": at}
                for (q, _), options, at in zip(QUIZ, OPTIONS, (0, 2, 1), strict=True)
            ]
        ),
        json.dumps(
            [
                {
                    "question": q,
                    "answers": [{"text": o, "correct": o.upper() == a} for o in options],
                }
                for (q, a), options in zip(QUIZ, OPTIONS, strict=True)
            ]
        ),
    ],
    ids=range(6),
)
def test_a_quiz_gives_its_right_options(read, content):
    assert pairs(read(content)) == QUIZ


@pytest.mark.parametrize("header", ["", "Question,First,Second,Third,Answer\n"])
def test_a_quiz_that_does_not_name_its_options_is_asked_about(read, likeliest, header):
    with pytest.raises(UnusableError, match="cannot tell"):
        read(quiz(header, "ACB"))
    assert pairs(likeliest(quiz(header, "ACB"))) == QUIZ


def test_an_option_is_known_by_its_header_and_not_by_its_place(read):
    assert (
        pairs(read("Answer,Option B,Option A,Question\nA,Tin,Neon,Which is a gas?\n")) == QUIZ[:1]
    )


def test_options_that_may_be_counted_from_0_or_1_are_asked_about(read):
    header = "Question,A,B,C,Answer\n"
    with pytest.raises(UnusableError, match="from 0 or from 1"):
        read(quiz(header, "121"))
    assert skips(read(quiz(header, "ACF"))) == [(4, "the answer F is not one of the options")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Heading1,Heading2\nWho?,Ann\nWhere?,Rome\n", [("Who?", "ANN"), ("Where?", "ROME")]),
        ("Vocabulario;Significado;Tema\nsol;sun;Cielo\n", [("Cielo", "SOL")]),
        (
            "Unit 1\nhat\ncap\nUnit 2\nfig\n",
            [("Unit 1", "HAT"), ("Unit 1", "CAP"), ("Unit 2", "FIG")],
        ),
        ("Word,Meaning\nUnit 1,\nhat,top\nfig,fruit\n", [("Unit 1", "HAT"), ("Unit 1", "FIG")]),
        ("hat\n/hæt/\ngorro\nfig\n/fɪɡ/\nhigo\n", [("gorro", "HAT"), ("higo", "FIG")]),
        (
            "Term\tMeaning\nhat\tworn\non top\nfig\tfruit\n",
            [("worn on top", "HAT"), ("fruit", "FIG")],
        ),
        (
            "ant, bee, cow, doe, elk, fox, gnu",
            [(None, w) for w in ["ANT", "BEE", "COW", "DOE", "ELK", "FOX", "GNU"]],
        ),
    ],
)
def test_what_is_no_phrase_is_not_played(likeliest, text, expected):
    assert pairs(likeliest(text)) == expected


def test_a_list_with_some_usual_categories_in_it_is_never_paired_unasked(read):
    text = "Sports\nTennis\nRugby\nJudo\nColours\nRed\nGreen\nBlue\nPets\nCat\nDog\n"
    with pytest.raises(UnusableError, match=r"use --columns=headings or --columns=phrase$"):
        read(text)


@pytest.mark.parametrize("text", ["My list\n\nNote: x", "Page 1 of 2\nPage 2 of 2", "Day 1\nDay 2"])
def test_a_list_of_nothing_but_asides_is_played_as_it_is(likeliest, text):
    phrases = [puzzle.phrase for puzzle in likeliest(text).puzzles]
    assert phrases == [line for line in text.upper().splitlines() if line]


PIECES = st.sampled_from(
    [
        *'\n\n\n\n\n,,;:|\t"#[]()?- ',
        "---",
        "Phrase",
        "Clue",
        "Thing",
        "A HAT",
        "a cap",
        "12",
        "1. ",
        "é",
        "Unit 1\n",
        "Note: x\n",
    ]
)
FILES = st.binary() | st.lists(PIECES, max_size=50).map("".join).map(str.encode)
OPTIONS_GIVEN = ["phrase", "clue,phrase", "-,phrases", "headings", "blocks", "phrase,join-2,skip-3"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(FILES, st.none() | st.sampled_from(OPTIONS_GIVEN))
def test_for_any_bytes_the_reader_ends_and_the_rows_add_up(data, columns):
    try:
        read = read_file(data, plans=plans_in(columns) if columns else {}, keeps_all=True)
    except SetupError:
        return
    assert len(read.puzzles) + sum(row.problem is not None for row in read.rows) == len(read.rows)
    for sheet in read.sheets:
        grid, followed = sheet.grid, sheet.followed
        filled = {at for at, row in enumerate(grid.rows) if any(map(str.strip, row))}
        marked = {at for at, mark in grid.marks.items() if mark not in (Mark.SKIP, Mark.JOIN)}
        joined = {at for at, mark in grid.marks.items() if mark is Mark.JOIN}
        started = {row.line - 1 for row in followed.rows}
        grouped = {at for group in groups_of(grid, len(sheet.plan.roles)) for at in group[1:]}
        assert filled <= marked | joined | started | grouped
        assert not marked & started


WORDS = st.sampled_from([*',,;|\t\n""#:?-( ', "Ready", "set", "é", "7", "Phrase", ", "])
CELLS = st.lists(WORDS, max_size=6).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.permutations(["Category", "Clue", "Phrase"]),
    st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_csv_writes_under_a_known_header_comes_back_the_same(header, cells, mark, quoting):
    rows = [{"Category": f"{a}x", "Clue": b, "Phrase": f"{c}y"} for a, b, c in cells]
    file = io.StringIO()
    writer = csv.DictWriter(file, header, delimiter=mark, quoting=quoting)
    writer.writeheader()
    writer.writerows(rows)
    read = read_file(file.getvalue().encode())
    assert read.doubt is None
    assert [
        tuple(tidy(text or "") for text in (r.category, r.clue, r.phrase)) for r in read.rows
    ] == [tuple(map(tidy, row.values())) for row in rows]


def test_rows_above_a_late_header_are_reported(read):
    reading = read("".join(f"Thing,Hat {n}\n" for n in "abcd") + "\nCategory,Phrase\nThing,A cap\n")
    assert [line for line, _ in skips(reading)] == [1, 2, 3, 4]


def test_a_hint_in_json_covers_every_word_of_its_list(read):
    words = [f"WORD {letter}" for letter in "ABCDEFGHIJKL"]
    assert pairs(read(json.dumps([{"hint": "Ours", "words": words}]))) == [
        ("Ours", w) for w in words
    ]
