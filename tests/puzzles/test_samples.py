"""Whole files, as people save them."""

import json
from pathlib import Path

import pytest

from puzzles import UnusableError, read_puzzles
from tests.puzzles.brought import LISTS
from tests.puzzles.support import choices_in, pairs

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text(encoding="utf-8"))
DOUBTFUL = json.loads((FIXTURES / "doubtful" / "expected.json").read_text(encoding="utf-8"))
SKIPPED = {"languages-and-long.txt": [6], "phrase-first-extra-columns.csv": [8]}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_loads_as_it_was_saved(name):
    reading = read_puzzles([FIXTURES / name])
    assert sorted(pairs(reading)) == sorted(map(tuple, EXPECTED[name]))
    assert [row.line for row in reading.skipped] == SKIPPED.get(name, [])


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubtful_sample_asks_with_the_right_reading_first(likeliest, read, name):
    data = (FIXTURES / "doubtful" / name).read_bytes()
    with pytest.raises(UnusableError, match="cannot tell"):
        read(data)
    assert pairs(likeliest(data)) == list(map(tuple, DOUBTFUL[name]))


@pytest.mark.parametrize("name", LISTS)
def test_a_list_that_a_host_brings_is_read_rightly_or_has_its_reading_on_offer(read, name):
    content, (category, phrase), count = LISTS[name]
    try:
        readings = [read(content)]
    except UnusableError as error:
        readings = [read(content, columns=choice) for choice in choices_in(error)]
    firsts = [(r.puzzles[0], len(r.puzzles)) for r in readings]
    assert (category, phrase, count) in [(category and p.category, p.phrase, n) for p, n in firsts]


def test_lines_that_all_have_a_partner_are_not_paired_the_other_way(likeliest):
    text = (FIXTURES / "alternating-own-categories.txt").read_text(encoding="utf-8")
    lines = text.splitlines()
    assert pairs(likeliest(text)) == list(zip(lines[::2], map(str.upper, lines[1::2]), strict=True))
