"""A guest neither plays nor scores on a puzzle that they wrote."""

from collections.abc import Sequence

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


def _seats_of_author(room: RoomState, puzzle: Puzzle) -> tuple[int, ...]:
    submission = room.library.submission_of(puzzle)
    author = room.guests.get(submission.author) if submission else None
    if author is None or author.seat is None:
        return ()
    teammates = (g for g in room.guests.members(author.seat) if g is not author and g.about)
    return () if any(teammates) else (author.seat,)
