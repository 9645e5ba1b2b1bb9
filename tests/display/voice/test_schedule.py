from dataclasses import replace

import pytest

from display.voice.line import MOST_LATE, Priority, SpokenLine, Utterance
from display.voice.schedule import Schedule
from engine.protocol.view import View

VIEW = View(puzzle=1, prompt=7, actions=("spin",))


def line(text, rank, due=0, prompt=None):
    """It lasts a second for each character."""
    return SpokenLine(Utterance("en", text), rank, due, due + MOST_LATE[rank], 1, prompt)


def starts(*lines, view=VIEW, recorded_at=0):
    """When each line that is said begins. Each is added as it falls due."""
    schedule, began = Schedule(), {}
    for now in (tenths / 10 for tenths in range(200)):
        schedule.add(line for line in lines if line.due == now)
        ready = now >= recorded_at
        schedule.advance(view, now, lambda said, ready=ready: len(said.text) if ready else None)
        if schedule.current:
            began.setdefault(schedule.current.utterance.text, now)
    return began


def test_lines_wait_their_turn_with_the_most_important_first():
    lines = line("p", Priority.PROMPT), line("dd", Priority.DETAIL), line("n", Priority.NEWS)
    assert starts(*lines) == {"n": 0, "dd": 1, "p": 3}


def test_news_cuts_a_long_clue_short_but_lets_one_finish_that_nearly_has():
    assert starts(line("dddddd", Priority.DETAIL), line("n", Priority.NEWS, 1))["n"] == 1
    assert starts(line("dd", Priority.DETAIL), line("n", Priority.NEWS, 1.5))["n"] == 2


def test_a_line_that_would_be_late_is_dropped():
    assert starts(line("nnnn", Priority.NEWS), line("m", Priority.NEWS, 1)) == {"nnnn": 0}
    assert starts(line("n", Priority.NEWS), recorded_at=2) == {}


def test_a_line_that_cannot_end_in_time_is_not_begun():
    assert starts(replace(line("ddd", Priority.DETAIL), ends_by=2)) == {}


@pytest.mark.parametrize("view", [View(puzzle=2, prompt=7), View(puzzle=1, prompt=8)])
def test_a_line_that_is_no_longer_true_is_dropped(view):
    assert starts(line("p", Priority.PROMPT, prompt=7), view=view) == {}
