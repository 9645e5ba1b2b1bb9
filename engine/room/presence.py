"""What follows when a guest's phone comes or goes."""

from engine.game.state import Move
from engine.room.guests import Guest
from engine.room.party import Party, Urgency


def mark_present(party: Party, guest: Guest, present: bool, news: bool = False) -> None:
    if not party.guests.mark(guest, present, party.now) and not news:
        return
    party.changed(Urgency.NOW if guest.id in party.core.up else Urgency.SOON)
    if guest.seat is None or not party.game or party.game.over or guest.left:
        return
    if present and party.game.contestants[guest.seat].status == "away":
        party.play(Move("return", guest.seat))
