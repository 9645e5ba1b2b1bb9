"""Running an event from a list: its order, holding after each puzzle, and the results."""

import pytest

from engine import make_puzzle
from engine.protocol.codec import decode
from engine.protocol.result import GameResult
from tests.support.offers import offer
from tests.support.parties import (
    gathered,
    solve,
    started,
    totals,
)
from tests.support.table import PHRASES


def test_a_list_in_order_has_a_round_for_each_puzzle_however_often_it_is_rehearsed():
    room, ann = gathered(1)
    room.send(ann, "settings", in_order=True)
    for _ in range(2):
        room.send(ann, "start")
        played = []
        while room.view.phase == "playing":
            played.append(room.phrase)
            solve(room) if len(played) != 3 else room.send(ann, "skip_puzzle")
        assert played == PHRASES


def test_categories_choose_within_packs():
    puzzles = [make_puzzle(f"{c} {w}", c) for c in ("Easter", "Christmas") for w in ("EGG", "PIE")]
    room, ann = gathered(1, puzzles=puzzles, rounds=2)
    room.send(ann, "settings", categories=["Christmas"])
    room.send(ann, "start")
    assert {room.view.category, *(puzzle.category for puzzle in room.game.deck)} == {"Christmas"}


def test_a_solved_puzzle_is_held_until_next_even_across_a_restart():
    room, ann, _ = started(hold=True, pace=1)
    phrase = room.phrase
    solve(room)
    room.restart()
    room.connection(ann, True)
    room.advance(100)
    assert (room.view.held, room.view.board, offer(room, ann, "next").place) == (
        True,
        phrase,
        "main",
    )
    room.send(ann, "next")
    room.settle()
    assert (room.view.held, room.view.round, totals(room)) == (False, 2, [2000, 0])


def test_a_finished_game_is_recorded_once_and_the_evening_adds_up():
    room, _, bo = started(rounds=1)
    phrase = room.phrase
    room.send(bo, "guess", text=phrase)
    solve(room)
    room.restart()
    [result] = [decode(GameResult, v) for k, v in room.saved.items() if k.startswith("result/")]
    assert [(p.name, p.total, p.won) for p in result.players] == [
        ("Ann", 2000, True),
        ("Bo", 0, False),
    ]
    [puzzle] = result.puzzles
    assert (puzzle.phrase, [(s.name, s.hidden) for s in puzzle.solvers]) == (
        phrase,
        [("Bo", 100), ("Ann", 100)],
    )
    room.connection(bo, True)
    room.operate("start")
    solve(room)
    tallies = [(tally.name, tally.wins, tally.points) for tally in room.picture.evening]
    assert tallies == [("Bo", 1, 2000), ("Ann", 1, 1000)]


@pytest.mark.parametrize("name", ["size", "general.note", "{name}"])
def test_a_list_can_have_any_name(name):
    room, ann = gathered(1)
    room.room.add_pack(name, [make_puzzle("MUMMY MOTH", "Thing")])
    room.drain()
    assert offer(room, ann, "settings.packs").inputs[0].choices[0].label == name
    assert room.send(ann, "start")["ok"]
