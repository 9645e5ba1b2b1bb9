from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine import Puzzle, SetupError
from puzzles import bundled_packs, read_puzzles
from puzzles.files import read_stored
from puzzles.own_format import write_list
from puzzles.rows import ListRow
from tests.puzzles.support import pairs, skips

FIXTURES = Path(__file__).parent / "fixtures"


def test_format_1_reads_as_it_was_released():
    assert read_puzzles([FIXTURES / "format-1.txt"]).puzzles == (
        Puzzle("Cómo nos conocimos", "UNA PARADA DE AUTOBÚS", "es"),
        Puzzle("Cómo nos conocimos", "AMOR, A PRIMERA VISTA", "es"),
        Puzzle("Luna de miel", "DESTINO: PERÚ", "es"),
        Puzzle("Luna de miel", "#1 EN PIÑATAS", "es"),
    )


def test_format_2_is_read_and_written():
    path = FIXTURES / "format-2.txt"
    assert read_puzzles([path]).puzzles == (
        Puzzle("Cómo nos conocimos", "UNA PARADA DE AUTOBÚS", "es", "El 9 no llegó nunca"),
        Puzzle("Cómo nos conocimos", "#1 EN PIÑATAS", "es"),
        Puzzle(None, "SALT &AMP; PEPPER", "en"),
    )
    assert write_list(read_stored(path.read_bytes()).rows) == path.read_text(encoding="utf-8")


def test_format_2_survives_notepad(read):
    text = (FIXTURES / "format-2.txt").read_text(encoding="utf-8")
    saved = f"# Ours\n\n{text}".replace("\n", "\r\n")
    assert read(saved.encode("utf-16")).puzzles == read(text).puzzles


def test_a_later_format_is_refused_rather_than_guessed_at(read):
    with pytest.raises(SetupError, match="it is in format 5"):
        read("format: 5\n[Thing]\nA hat\n")


@pytest.mark.parametrize(
    ("top", "reason"),
    [("format: 2\n[Thing]", "line below its phrase"), ("\n[Thing]", "needs the line 'format: 2'")],
)
def test_a_clue_out_of_place_is_reported_and_never_played(read, top, reason):
    reading = read(f"{top}\nclue: Worn on top\nA hat\n")
    assert pairs(reading) == [("Thing", "A HAT")]
    assert [(line, reason in text) for line, text in skips(reading)] == [(3, True)]


PIECES = st.sampled_from(
    [
        *'#[]"\\ \t\n\r\0|,:\x85\u2028\ufeff\ufffd\ud800é',
        "clue:",
        "language: es",
        "format: 1",
        "```",
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=3), max_size=4).map("".join)
LABELS = st.none() | TEXTS.filter(bool)


@given(
    st.lists(st.tuples(TEXTS, LABELS, LABELS, st.sampled_from(["en", "de"])), max_size=4), LABELS
)
@example([], None)
@example([('"A hat"', '"I do"', "<b>x</b>", "en"), ("'A cap'", None, None, "en")], "story: no")
def test_any_text_is_read_back_exactly(rows, story):
    read = read_stored(write_list(ListRow(0, *row, story=story) for row in rows).encode())
    assert [(*row[1:5], row.story) for row in read.rows] == [(*row, story) for row in rows]


def test_puzzles_are_read_back_in_order():
    puzzles = bundled_packs()["german"][::-3] + bundled_packs()["kids"][:20]
    rows = (ListRow(0, p.phrase, p.category, None, p.language) for p in puzzles)
    assert read_stored(write_list(rows).encode()).puzzles == puzzles


def test_a_phrase_that_only_starts_with_a_bracket_takes_its_clue():
    read = read_stored(b"format: 2\n[Signs]\n[sic] transit\n  clue: Latin\n")
    assert read.puzzles == (Puzzle("Signs", "[SIC] TRANSIT", clue="Latin"),)


def test_format_3_keeps_stories_notes_and_comments():
    text = (FIXTURES / "format-3.txt").read_text(encoding="utf-8")
    read = read_stored(text.encode())
    assert [(p.phrase, p.clue, p.story, p.notes) for p in read.puzzles] == [
        ("A RAINY BUS STOP", "The 9 never came", "They shared one umbrella.", "Ask Ana first"),
        ("STORY: OF US", None, None, None),
    ]
    assert write_list(read.rows, read.closing) == text


def test_format_4_is_read_and_written():
    text = (FIXTURES / "format-4.txt").read_text(encoding="utf-8")
    read = read_stored(text.encode())
    assert [(p.phrase, p.photo, p.photo_is_clue) for p in read.puzzles] == [
        ("A RAINY BUS STOP", f"{'1' * 32}.jpg", False),
        ("PHOTO: FINISH", f"{'2' * 32}.png", True),
    ]
    assert write_list(read.rows, read.closing) == text


def test_in_format_2_a_line_that_starts_like_a_story_is_still_a_phrase():
    read = read_stored(b"format: 2\nA hat\nStory: of us\nNotes: from Peru\n")
    assert [p.phrase for p in read.puzzles] == ["A HAT", "STORY: OF US", "NOTES: FROM PERU"]


def test_the_own_format_keeps_english_keys_unless_it_names_others():
    assert read_stored("format: 2\nUna piña\n".encode()).puzzles[0].language == "en"


def test_what_a_table_holds_beside_its_puzzles_is_saved_as_comments():
    read = read_stored(b"# Ours\nPhrase,Photo,Notes\nA hat,hat.jpg,Ask Ana\n# The end\n")
    assert write_list(read.rows, read.closing).splitlines() == [
        "format: 3",
        "language: en",
        "# Ours",
        "# Photo: hat.jpg",
        "A hat",
        "  notes: Ask Ana",
        "# The end",
    ]


@pytest.mark.parametrize(
    "first", ["Secret", "Left, right", "Name - Description", "1. First", "Answer: yes", "A | B"]
)
def test_in_format_1_a_first_phrase_is_never_a_header(read, first):
    assert pairs(read(f"[Phrase]\n{first}\nA hat\n")) == [
        ("Phrase", first.upper()),
        ("Phrase", "A HAT"),
    ]
