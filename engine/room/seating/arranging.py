"""Laying out all the seats at once, between games."""

from collections.abc import Sequence

from engine.protocol.private import You
from engine.room.guests import Guest
from engine.room.party import Party, Urgency
from engine.room.seating.vacancies import (
    is_about,
    people_wanting_seats,
)
from engine.rules.rules import MOST_SEATS


def arrange(party: Party, rebalance: bool = False) -> None:
    """Lays out the lobby's seats with no gaps: people first, then as many bots as still fit."""
    seated = sorted((g for g in party.guests if g.seat is not None), key=lambda g: g.seat or 0)
    queued = sorted((g for g in party.guests if g.queued_at), key=lambda g: g.queued_at or 0)
    bots = [guest for guest in seated + queued if guest.kind == "bot"]
    people = [guest for guest in seated + queued if guest.kind != "bot"]
    if rebalance:
        people = [guest for guest in party.guests if guest.kind != "bot"]
        people.sort(key=lambda guest: not party.guests.is_present(guest))
    if party.settings.teams:
        seats = _teams(people, party.settings.teams, rebalance)
    else:
        # A keyboard seat has no phone to follow the game on, so it keeps its podium.
        ranked = sorted(people, key=lambda g: (g.kind != "keyboard", not is_about(party, g)))
        seats = [[guest] for guest in people if guest in ranked[:MOST_SEATS]]
    seats = (seats + [[bot] for bot in bots])[:MOST_SEATS]
    _reseat(party, seats)


def _teams(people: Sequence[Guest], count: int, rebalance: bool) -> list[list[Guest]]:
    teams: list[list[Guest]] = [[] for _ in range(count)]
    for guest in people:
        stays = guest.seat is not None and not rebalance
        (teams[guest.seat or 0] if stays else min(teams, key=len)).append(guest)
    return teams


def _reseat(party: Party, seats: Sequence[Sequence[Guest]]) -> None:
    places = {guest.id: seat for seat, members in enumerate(seats) for guest in members}
    for guest in party.guests:
        if guest.id in places:
            party.guests.change(guest, seat=places[guest.id], queued_at=None)
        elif guest.kind == "phone":
            party.guests.change(guest, seat=None)
        else:
            forget(party, guest)
    party.core.up = tuple(members[0].id if members else None for members in seats)
    party.changed()


def rotate_out(party: Party, totals: Sequence[int]) -> None:
    seated = [g for g in party.guests if g.seat is not None and is_about(party, g)]
    wanted = people_wanting_seats(party) - MOST_SEATS
    challengers = sorted(seated, key=lambda guest: totals[guest.seat or 0])[:-1]
    for guest in [g for g in challengers if g.kind == "phone"][: max(0, wanted)]:
        party.guests.change(guest, seat=None)


def forget(party: Party, guest: Guest) -> None:
    party.guests.remove(guest)
    party.reacted_at.pop(guest.id, None)
    turn_away(party, guest.client)
    turn_away(party, party.claims.pop(guest.id, None))
    party.changed(Urgency.SOON)


def turn_away(party: Party, client: str | None) -> None:
    """Tells a client that it has no place, unless it has."""
    if client and not party.guests.with_client(client):
        party.letters.append((client, You()))
