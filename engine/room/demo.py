"""With `--demo`, bots play to an empty room until someone joins."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.protocol.private import BOT_LEVELS
from engine.room.commands.hosting import start_game
from engine.room.party import Party
from engine.room.seating import add_bot, back_to_lobby, dismiss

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
        yield party.phase_since + wait - party.now, partial(start_game, party)


def end(party: Party) -> None:
    """Clears the stage for a person."""
    if party.core.demo:
        _empty_the_room(party)
        party.core.demo = False
        for _ in range(party.setup.bots):
            add_bot(party, "medium")


def _begin(party: Party) -> None:
    _empty_the_room(party)
    party.core.demo = True
    for level in BOT_LEVELS:
        add_bot(party, level)


def _empty_the_room(party: Party) -> None:
    back_to_lobby(party)
    for guest in party.guests:
        if current := party.guests.get(guest.id):
            dismiss(party, current)
    party.core.settings = party.setup.settings
    party.core.up = ()
    party.phase_since = party.now
