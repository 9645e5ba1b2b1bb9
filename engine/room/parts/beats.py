"""Suspense. The game resolves a move at once; the TV shows its moments one beat at a time."""

import zlib
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from engine.game.events import Event, Kind
from engine.game.play import Moment
from engine.game.state import Game

_SECONDS = {
    Kind.ROUND_OPENED: 3.0,
    Kind.LANDED: 0.6,
    Kind.BANKRUPT: 2.2,
    Kind.LOSE_TURN: 1.6,
    Kind.WEDGE: 2.0,
    Kind.FOUND: 1.0,
    Kind.SHOWN: 0.0,
    Kind.NO_CONSONANTS: 2.0,
    Kind.PRIZE_TAKEN: 2.0,
    Kind.PASSED: 0.9,
    Kind.BUZZED: 0.6,
    Kind.PICKED: 0.4,
    Kind.GUESSED: 1.0,
    Kind.WRONG: 2.5,
    Kind.SOLVED: 4.5,
    Kind.UNSOLVED: 4.0,
    Kind.ENVELOPE: 4.0,
    Kind.BONUS_WON: 5.0,
    Kind.BONUS_LOST: 5.0,
    Kind.TIME_CALLED: 2.5,
    Kind.UNCOVERED: 2.5,
    Kind.SAID: 4.5,
    Kind.VOTED: 2.5,
    Kind.LAST_CHANCE: 8.0,
    Kind.REVEALED: 4.5,
    Kind.QUALIFIED: 5.0,
    Kind.STANDINGS: 4.5,
    Kind.GAME_OVER: 0.0,
}
_USUAL_SECONDS = 1.4
_TIME_FOR_A_LESSON, _TIME_FOR_A_LONG_LESSON = 5.0, 7.0
_SHORTEST_SPIN, _SPIN_SPREAD, _HARDEST_FLICK = 3.4, 1.2, 2.0
_TIME_TO_ACCEPT, _LEAST_TIME_TO_ACCEPT = 8.0, 3.0


class QueuedBeat(Struct, frozen=True):
    event: Event
    game: Game
    """As far as an onlooker may know it during this beat."""
    seconds: float


def beats_of(moments: Iterable[Moment], pace: float, strength: float) -> Iterator[QueuedBeat]:
    """`strength`, from 0 to 1, is how hard the disk was flicked."""
    for moment in moments:
        event, game = moment.event, moment.game
        if event.kind in (Kind.BONUS_WON, Kind.BONUS_LOST):
            unpaid = tuple(replace(contestant, round_points=0) for contestant in game.contestants)
            sealed = replace(game, contestants=unpaid)
            yield QueuedBeat(
                Event(Kind.ENVELOPE, event.seat), sealed, _SECONDS[Kind.ENVELOPE] * pace
            )
        yield QueuedBeat(event, game, _seconds(event, game, pace, strength))


def _seconds(event: Event, game: Game, pace: float, strength: float) -> float:
    if event.kind is Kind.SPUN:
        # From nothing secret, so that how long it turns says nothing of where it will stop.
        chance = zlib.crc32(f"{game.puzzle_number} {game.round.spins}".encode()) / 2**32
        return (_SHORTEST_SPIN + _SPIN_SPREAD * chance + _HARDEST_FLICK * strength) * pace
    is_new = game.round.twist or game.round.kind not in game.rules.order[: game.stage]
    if event.kind is Kind.ROUND_OPENED and is_new:
        return (_TIME_FOR_A_LONG_LESSON if game.rules.varied else _TIME_FOR_A_LESSON) * pace
    if event.kind in (Kind.CALLED, Kind.GIVEN):
        return min(0.7 + 0.4 * event.count, 4.0) * pace
    if event.kind is Kind.UNSOLVED and game.round.disputed is not None:
        return max(_TIME_TO_ACCEPT * pace, _LEAST_TIME_TO_ACCEPT)
    return _SECONDS.get(event.kind, _USUAL_SECONDS) * pace
