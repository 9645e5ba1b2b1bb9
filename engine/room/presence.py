"""What follows when a guest's phone comes or goes."""

from engine.game.state import Move
from engine.room.guests import Guest
from engine.room.party import Party, Urgency


def mark_present(party: Party, guest: Guest, present: bool, news: bool = False) -> bool:
    """True if it was news."""
    if not party.guests.mark(guest, present, party.now) and not news:
        return False
    party.changed(Urgency.NOW if guest.id in party.core.up else Urgency.SOON)
    if present and not guest.left and party.in_game and guest.seat is not None:
        party.play(Move("return", guest.seat))
    return True
