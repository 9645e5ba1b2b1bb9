"""A puzzle's story and photo. Until the TV shows them, nothing public says that there are any."""

import math

from engine.game.state import Round
from engine.protocol.picture import PuzzlePhoto
from engine.room.flow import rounds
from engine.room.parts.state import RoomState

CLUE_SQUARES = (8, 11, 15, 20, 28, 38, 52, 70, 96)
"""Along the longer side of a photo that is the clue, from no letter turned to all of them."""
_WITH_INITIALS = 2


def story(room: RoomState) -> str | None:
    shown = room.table.shown
    return shown.round.puzzle.story if shown and rounds.is_held(room) else None


def photo(room: RoomState) -> PuzzlePhoto | None:
    shown = room.table.shown
    if shown is None or shown.over or (name := shown.round.puzzle.photo) is None:
        return None
    address = f"photos/{room.setup.boot}-{room.table.puzzle}"
    if rounds.is_held(room):
        return PuzzlePhoto(name, address)
    if not _is_the_clue(shown.round):
        return PuzzlePhoto(name)
    squares = _squares(shown.round)
    return PuzzlePhoto(name, f"{address}-{squares}", squares)


def photo_address(room: RoomState) -> str | None:
    return found.address if (found := photo(room)) else None


def _is_the_clue(round_: Round) -> bool:
    """It comes on with the tiles or a Bluff's initials, and makes way for any cards."""
    has_tiles = round_.cover != "" and not round_.cards
    return round_.puzzle.photo_is_clue and has_tiles and not round_.banked


def _squares(round_: Round) -> int:
    if round_.cover:  # The share of letters that are initials would give away the length.
        return CLUE_SQUARES[_WITH_INITIALS]
    turned = 1 - len(round_.hidden) / len(round_.puzzle.keys())
    return CLUE_SQUARES[math.ceil(turned * (len(CLUE_SQUARES) - 1))]
