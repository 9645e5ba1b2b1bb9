"""Seeded games keep their scores. `fixtures/seeded-scores.json` has each game's, under its case."""

import json
from pathlib import Path

import pytest

from engine.room.memory import quips
from tests.support.parties import started
from tests.support.seeded_game import play_out

SCORES = json.loads((Path(__file__).parent / "fixtures" / "seeded-scores.json").read_bytes())


@pytest.mark.parametrize("case", SCORES)
def test_a_seeded_game_ends_with_the_same_scores(case, monkeypatch):
    # These guests act by the clock, so a remark that held up the show would change their moves.
    monkeypatch.setattr(quips, "TIME_TO_READ", 0)
    rules, guests, teams = case.split()
    room, *clients = started(int(guests), rules, pace=1, teams=int(teams), rounds=2)
    assert play_out(room, {room.you(each).player: each for each in clients}, 0) == SCORES[case]
