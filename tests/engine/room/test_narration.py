"""The one line that says what happened."""

import pytest
from msgspec.structs import replace

from engine import CLASSIC
from tests.support.parties import started


@pytest.mark.parametrize(
    ("bonus", "line"), [(2000, "Ann solves it for 2,000!"), (0, "Ann solves it!")]
)
def test_a_solve_names_its_winnings_if_there_are_any(bonus, line):
    room, ann, _ = started(rules=replace(CLASSIC, solve_bonus=bonus), pace=1)
    room.send(ann, "solve", text=room.phrase)
    room.next_beat()
    assert room.view.line == line
