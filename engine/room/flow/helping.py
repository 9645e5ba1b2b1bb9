"""The helping hand's extra letter and spelling check. Its extra time is in `decisions`."""

from engine.errors import RefusedError
from engine.game.solving import read_solution
from engine.game.state import Game
from engine.language.text import t
from engine.protocol.private import Hint
from engine.protocol.view import Device
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.words.answers import slips


def hint(room: RoomState) -> Hint | None:
    """The first letter that is hidden, wherever it is."""
    game = room.table.in_play
    if game is None or game.round.cover is not None or not game.round.hidden:
        return None
    puzzle, hidden = game.round.puzzle, game.round.hidden
    key = puzzle.alphabet.key
    letter = key(puzzle.phrase[min(hidden)])
    others = tuple(place for place in hidden if key(puzzle.phrase[place]) != letter)
    return Hint(room.table.puzzle, puzzle.masked(others))


def check_spelling(guest: Guest, game: Game, typed: str) -> None:
    """Refuses a solution that is one slip from right, so that it costs no try.

    Never at the TV's keyboard, or for one that the TV has shown: the room would learn it is near.
    """
    if not guest.helped or guest.kind is Device.KEYBOARD:
        return
    puzzle, solution = game.round.puzzle, read_solution(typed)
    if puzzle.is_solved_by(solution):
        return
    is_shown = any(slips(solution, wrong, puzzle.language) == 0 for wrong in game.round.wrong)
    if not is_shown and slips(solution, puzzle.phrase, puzzle.language) == 1:
        raise RefusedError("check_spelling", t("devices.check_spelling"))
