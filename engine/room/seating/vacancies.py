"""Whether there is a seat to be had."""

from engine.room.guests import Guest
from engine.room.party import Party
from engine.rules.rules import MOST_SEATS


def free_seat(party: Party) -> int | None:
    vacant = [seat for seat in party.seats if not party.guests.members(seat)]
    if party.in_game and vacant:
        return vacant[0]
    return len(party.seats) if len(party.seats) < MOST_SEATS else None


def has_place_for_bot(party: Party) -> bool:
    if party.in_game:
        return free_seat(party) is not None
    bots = sum(guest.kind == "bot" for guest in party.guests)
    return bots + (party.settings.teams or people_wanting_seats(party)) < MOST_SEATS


def has_place_for_person(party: Party) -> bool:
    """Between games a bot makes way, and a team always has room."""
    if party.settings.teams:
        return True
    if party.in_game:
        return free_seat(party) is not None
    return people_wanting_seats(party) < MOST_SEATS


def people_wanting_seats(party: Party) -> int:
    people = [guest for guest in party.guests if is_about(party, guest)]
    return sum(guest.wants_seat for guest in people)


def is_about(party: Party, guest: Guest) -> bool:
    return guest.kind != "bot" and not party.guests.has_gone_home(guest, party.now)
