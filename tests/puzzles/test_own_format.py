from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine import Puzzle, SetupError
from puzzles import bundled_packs, read_puzzles
from puzzles.own_format import write_list
from puzzles.preview import preview
from puzzles.records import Entry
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
    assert write_list(preview(path.read_bytes()).rows) == path.read_text(encoding="utf-8")


def test_format_2_survives_notepad(read):
    text = (FIXTURES / "format-2.txt").read_text(encoding="utf-8")
    saved = f"# Ours\n\n{text}".replace("\n", "\r\n")
    assert read(saved.encode("utf-16")).puzzles == read(text).puzzles


def test_a_later_format_is_refused_rather_than_guessed_at(read):
    with pytest.raises(SetupError, match="it is in format 4"):
        read("format: 4\n[Thing]\nA hat\n")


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


@given(st.lists(st.tuples(TEXTS, LABELS, LABELS, st.sampled_from(["en", "de"])), max_size=4))
@example([])
@example([('"A hat"', '"I do"', "<b>x</b>", "en"), ("'A cap'", None, None, "en")])
def test_any_text_is_read_back_exactly(rows):
    written = write_list(Entry(0, *row) for row in rows).encode()
    assert [(r.phrase, r.category, r.clue, r.language) for r in preview(written).rows] == rows


def test_puzzles_are_read_back_in_order():
    puzzles = bundled_packs()["german"][::-3] + bundled_packs()["kids"][:20]
    rows = (Entry(0, p.phrase, p.category, None, p.language) for p in puzzles)
    assert preview(write_list(rows)).puzzles == puzzles


def test_a_phrase_that_only_starts_with_a_bracket_takes_its_clue():
    read = preview("format: 2\n[Signs]\n[sic] transit\n  clue: Latin\n")
    assert read.puzzles == (Puzzle("Signs", "[SIC] TRANSIT", clue="Latin"),)
