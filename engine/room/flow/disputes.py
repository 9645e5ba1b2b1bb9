"""A wrong solution that may only have been misspelt."""

from engine.room.parts.state import RoomState
from engine.words.answers import is_misspelling
from engine.words.word_filter import is_offensive


def disputed(room: RoomState) -> str | None:
    """The one that the TV has shown and the host could still accept."""
    shown, game = room.table.shown, room.table.game
    if not shown or not game or shown.round.disputed is None:
        return None
    stands = room.table.is_spinning or game.round.disputed is not None
    return polite(room, shown.round.wrong[-1]) if stands else None


def is_near_miss(room: RoomState) -> bool:
    """Whether the latest wrong solution is close enough to be worth asking the host about."""
    shown = room.table.shown
    assert shown
    puzzle = shown.round.puzzle
    return is_misspelling(shown.round.wrong[-1], puzzle.phrase, puzzle.language)


def withholds_guesses(room: RoomState) -> bool:
    """A kiosk shows what strangers type only if its owner allows it."""
    return room.setup.kiosk and not room.shows_wrong_answers


def polite(room: RoomState, text: str) -> str:
    is_rude = room.settings.filter and is_offensive(text, room.settings.language)
    return "***" if is_rude or withholds_guesses(room) else text
