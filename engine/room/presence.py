"""Whether a guest's phone is there. What follows from that is in `alarms`."""

from engine.room.guests import Guest
from engine.room.party import Party, Urgency

_MOST_LINKS = 2000


def note_link(party: Party, client: str, connected: bool) -> None:
    """The gateway's word on a client, which may not be a guest yet."""
    party.links.pop(client, None)
    party.links[client] = connected
    if len(party.links) > _MOST_LINKS:
        del party.links[next(old for old, is_up in party.links.items() if not is_up)]
    note_heard(party, client)


def note_heard(party: Party, client: str) -> bool:
    """Something came from or about a client. True if that changes who is present.

    The gateway's word wins, since a command can arrive after the news that its sender has dropped.
    """
    guest = party.guests.with_client(client)
    if guest is None:
        return False
    if guest.direct and client in party.links:
        party.guests.change(guest, direct=False)
    return mark_present(party, guest, party.links.get(client, True))


def mark_present(party: Party, guest: Guest, present: bool) -> bool:
    """True if it was news."""
    news = party.guests.mark(guest, present, party.now)
    if news:
        party.changed(Urgency.NOW if guest.id in party.core.up else Urgency.SOON)
    return news
