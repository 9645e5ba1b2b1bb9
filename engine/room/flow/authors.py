"""A guest neither plays nor scores on a puzzle that they wrote."""

from collections.abc import Sequence
from dataclasses import replace

from engine.room.flow.staging import amend
from engine.room.parts.guests import Guest
from engine.room.parts.library import Person
from engine.room.parts.state import RoomState
from engine.rules.traits import ROUNDS
from engine.words.puzzle import Puzzle


def keep_from_author(
    room: RoomState, deck: Sequence[Puzzle], kind: str, seats: Sequence[int]
) -> tuple[tuple[Puzzle, ...], tuple[int, ...]]:
    """The deck for a round among these seats, and those of them that must sit it out.

    A puzzle that would leave nobody to play it is put back for later.
    """
    for at, puzzle in enumerate(deck):
        benched = () if ROUNDS[kind].all_play else _seats_of_author(room, puzzle)
        if not benched or set(seats) - set(benched):
            return (puzzle, *deck[:at], *deck[at + 1 :]), benched
    return tuple(deck), ()


def author_of(room: RoomState, puzzle: Puzzle) -> Guest | None:
    """By name too, since leaving the lobby and joining again makes a new guest."""
    submission = room.library.submission_of(puzzle)
    if submission is None:
        return None
    return find(room, submission.author)


def find(room: RoomState, person: Person) -> Guest | None:
    return room.guests.get(person.id) or room.guests.named(person.name)


def withdraw_puzzles_of(room: RoomState, guest: Guest) -> None:
    """From the game in play too, while it has others to spare."""
    for submission in room.library.submissions:
        if submission.author.id != guest.id:
            continue
        room.library.drop(submission)
        if (game := room.table.running) and game.spare_puzzles > 0:
            deck = tuple(p for p in game.deck if p.phrase != submission.puzzle.phrase)
            amend(room, replace(game, deck=deck))


def _seats_of_author(room: RoomState, puzzle: Puzzle) -> tuple[int, ...]:
    author = author_of(room, puzzle)
    if author is None or author.seat is None:
        return ()
    teammates = (g for g in room.guests.members(author.seat) if g is not author and g.expected)
    return () if any(teammates) else (author.seat,)
