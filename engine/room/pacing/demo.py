"""With `--demo`, bots play to an empty room until someone joins."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.errors import RefusedError
from engine.protocol.private import BOT_LEVELS
from engine.room.commands.hosting import start_game
from engine.room.party import Party
from engine.room.seating.lobby import clear_room
from engine.room.seating.sitting import add_bot

ABANDONED_AFTER = 120.0
"""A kiosk goes back to its demo once every phone has been gone this long."""
_INTERVAL = 10.0


def alarms(party: Party) -> Iterator[tuple[float, Callable[[], None]]]:
    if not party.setup.demo:
        return
    people = [guest for guest in party.guests if guest.kind != "bot"]
    if not party.core.demo:
        away = min((party.guests.absent_for(g, party.now) for g in people), default=ABANDONED_AFTER)
        yield ABANDONED_AFTER - away, partial(_begin, party)
    elif party.phase != "playing":
        wait = max(_INTERVAL * party.setup.pace, 1.0)
        yield party.phase_since + wait - party.now, partial(_play, party)


def _begin(party: Party) -> None:
    party.core.demo = True
    clear_room(party)
    for level in BOT_LEVELS:
        add_bot(party, level)


def _play(party: Party) -> None:
    _begin(party)
    try:
        start_game(party)
    except RefusedError as refusal:
        party.announce(refusal.message)
