import json
from pathlib import Path

import pytest

from puzzles import read_puzzles
from puzzles.preview import preview
from tests.puzzles.support import pairs

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text(encoding="utf-8"))
DOUBTFUL = json.loads((FIXTURES / "doubtful" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_loads_as_it_was_saved(name):
    reading = read_puzzles([FIXTURES / name])
    assert sorted(pairs(reading)) == sorted(map(tuple, EXPECTED[name]))
    assert [row.line for row in reading.skipped] == ([6] if name.startswith("languages") else [])


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubtful_sample_is_a_question_with_a_right_answer(name):
    path = FIXTURES / "doubtful" / name
    choices = preview(path.read_bytes()).choices
    readings = [pairs(read_puzzles([path], columns=choice.columns)) for choice in choices]
    assert list(map(tuple, DOUBTFUL[name])) in readings


def test_lines_that_all_have_a_partner_are_not_paired_the_other_way_with_two_left_over():
    path = FIXTURES / "alternating-own-categories.txt"
    lines = path.read_text(encoding="utf-8").splitlines()
    expected = list(zip(lines[::2], map(str.upper, lines[1::2]), strict=True))
    assert pairs(read_puzzles([path])) == expected
