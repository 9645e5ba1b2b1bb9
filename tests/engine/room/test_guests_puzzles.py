"""Puzzles that guests write."""

from tests.engine.room.examples import do
from tests.support.offers import offer
from tests.support.parties import (
    gathered,
    names,
    solve,
    up,
)


def test_a_guests_puzzle_is_approved_credited_and_played_without_its_author():
    room, ann, bo, _ = gathered(3, submissions=True, rounds=2)
    room.send(bo, "submit", phrase="Bo was here", category="Graffiti")
    assert offer(room, ann, "allow_puzzle").note == "Bo has written a puzzle."
    assert "BO WAS HERE" not in repr([room.picture.offers, room.messages])
    room.send(ann, "allow_puzzle", number=1)
    room.restart()
    for client in (ann, bo):
        room.connection(client, True)
    room.send(ann, "start")
    assert (room.phrase, room.view.author) == ("BO WAS HERE", "Bo")
    assert not room.send(bo, "guess", text=room.phrase)["ok"]
    room.send(ann, "pass")
    assert up(room) == "Chidi"


def test_a_puzzle_that_is_not_approved_is_not_played():
    room, ann, bo = gathered(submissions=True)
    do(room, bo, "submit", phrase="Bo was here")
    do(room, ann, "start")
    assert "BO WAS HERE" not in [room.phrase, *(puzzle.phrase for puzzle in room.game.deck)]


def test_an_author_on_a_team_is_never_up_for_their_own_puzzle():
    room, ann, *_ = gathered(4, teams=2, submissions=True, approval=False)
    room.send(ann, "submit", phrase="Ann was here")
    room.send(ann, "start")
    assert (room.phrase, names(room)[0], room.view.players[0].up) == (
        "ANN WAS HERE",
        "Red Circles",
        "Chidi",
    )


def test_leaving_and_joining_again_does_not_let_an_author_play_their_own_puzzle():
    room, ann, bo = gathered(submissions=True, approval=False)
    room.send(bo, "submit", phrase="Bo was here")
    room.send(bo, "leave")
    room.send(bo, "join", name="Bo")
    room.send(ann, "start")
    assert room.you(bo).status == "You wrote this puzzle, so you sit it out."


def test_a_removed_guests_puzzles_are_not_played():
    room, ann, bo = gathered(submissions=True, approval=False)
    for phrase in ("Rude one", "Rude two"):
        do(room, bo, "submit", phrase=phrase)
    room.send(ann, "start")
    assert "RUDE" in room.phrase
    room.send(ann, "ban", player="p2")
    solve(room)
    assert "RUDE" not in room.phrase
