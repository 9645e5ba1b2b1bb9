"""Who takes part. Each group here lies within the one before.

Entrants are on the leaderboard. All who did not know its answer take part in a puzzle. A round for
everyone counts those of them who are expected, and its contenders are those who are present.
"""

from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest, Guests
from engine.room.parts.state import RoomState
from engine.rules.traits import ROUNDS


def entrants(room: RoomState) -> tuple[Guest, ...]:
    return _entrants(room.guests, _bots_enter(room))


def takes_part(room: RoomState, guest: Guest) -> bool:
    is_entrant = _bots_enter(room) if guest.is_bot else guest.plays
    return is_entrant and guest.id not in room.ledger.sitting_out


def expected(room: RoomState) -> tuple[Guest, ...]:
    return _expected(room.guests, room.ledger.sitting_out)


def contenders(room: RoomState) -> tuple[Guest, ...]:
    return _present(expected(room))


def _bots_enter(room: RoomState) -> bool:
    """Bots play along only in rounds for everyone, so they are ranked only in a game with one."""
    return any(ROUNDS[kind].for_everyone for kind in room.rules.order)


@remembered
def _entrants(guests: Guests, with_bots: bool) -> tuple[Guest, ...]:
    return guests.players + (guests.bots if with_bots else ())


@remembered
def _expected(guests: Guests, sitting_out: frozenset[str]) -> tuple[Guest, ...]:
    return tuple(g for g in guests.players + guests.bots if g.expected and g.id not in sitting_out)


@remembered
def _present(guests: tuple[Guest, ...]) -> tuple[Guest, ...]:
    return tuple(guest for guest in guests if guest.present)
