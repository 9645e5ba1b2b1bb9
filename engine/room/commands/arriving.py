"""Commands from a client that the room may not know yet."""

from engine.errors import RefusedError
from engine.protocol.command import Command
from engine.protocol.topics import MOST_GUESTS
from engine.room.commands.names import read_name
from engine.room.party import Party, Urgency
from engine.room.seating.arranging import turn_away
from engine.room.seating.lobby import end_demo
from engine.room.seating.sitting import dismiss, queue, take_seat, welcome
from engine.room.seating.vacancies import (
    has_place_for_person,
)
from engine.words.puzzle import tidy

MOST_CLAIMS = 8


def join(party: Party, client: str, command: Command) -> None:
    guest = party.guests.with_client(client)
    if guest and (not guest.left or command.has("name")):
        party.guests.change(guest, left=False)
        party.changed(Urgency.NOW if guest.left else Urgency.SOON)
        return
    if not command.has("name"):
        raise RefusedError("not_joined", "Join with a name first.")
    if party.settings.locked and not party.core.demo:
        raise RefusedError("room_locked", "The host has locked the room.")
    name = read_name(party, command)
    _make_room(party)
    end_demo(party)
    guest = welcome(party, name, client=client)
    if party.settings.teams and party.game:
        queue(party, guest)
    elif has_place_for_person(party):
        take_seat(party, guest)


def _make_room(party: Party) -> None:
    guests = party.guests
    if len(guests) < MOST_GUESTS or sum(g.kind == "phone" for g in guests) < MOST_GUESTS:
        return
    for guest in guests:
        if guest.seat is None and guests.has_gone_home(guest, party.now):
            dismiss(party, guest)
            return
    raise RefusedError("room_full", f"Sorry, the room is full: it holds {MOST_GUESTS} guests.")


def claim(party: Party, client: str, command: Command) -> None:
    owner = party.guests.named(tidy(command.text("name")))
    if owner is None or owner.kind != "phone":
        raise RefusedError("bad_name", "Nobody by that name has played from a phone.")
    claimant = party.guests.with_client(client)
    if claimant and (claimant.seat is not None or claimant == owner):
        raise RefusedError("not_now", "You already have a place.")
    if party.claims.get(owner.id) == client:
        return
    if owner.id in party.claims:
        raise RefusedError("not_now", "The host has been asked about that name already.")
    # One claim a client, and a bounded list: the newest pushes out the oldest.
    for player, asker in list(party.claims.items()):
        if asker == client or len(party.claims) >= MOST_CLAIMS:
            del party.claims[player]
            if asker != client:
                turn_away(party, asker)
    party.claims[owner.id] = client
    party.changed(Urgency.SOON)


ARRIVING = {"join": join, "claim": claim}
