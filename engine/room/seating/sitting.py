"""One guest arriving, sitting down or going."""

from typing import Any

from engine.errors import RefusedError
from engine.game.state import Move
from engine.room.guests import Guest
from engine.room.party import Party, Urgency
from engine.room.seating.arranging import arrange, forget
from engine.room.seating.vacancies import free_seat, is_about

_BOT_NAMES = ("Gizmo", "Widget", "Pixel", "Bolt", "Cog", "Rivet")


def welcome(party: Party, name: str, **details: Any) -> Guest:
    party.core.arrivals += 1
    party.changed(Urgency.SOON)
    return party.guests.put(Guest(party.core.arrivals, name, **details))


def add_bot(party: Party, level: str) -> Guest:
    taken = {guest.name.partition(" ")[0].casefold() for guest in party.guests}
    name = next((n for n in _BOT_NAMES if n.casefold() not in taken), "Bot")
    bot = welcome(party, f"{name} ({level})", kind="bot", level=level)
    take_seat(party, bot)
    return bot


def take_seat(party: Party, guest: Guest) -> None:
    """Seats the guest now if that is possible, and otherwise queues them."""
    if party.game is not None and (party.game.over or not _fits_now(party, guest)):
        queue(party, guest)
    elif party.settings.teams and guest.kind != "bot":
        join_team(party, guest, _smallest_team(party))
    elif party.game is None:
        queue(party, guest)
        arrange(party)
    elif (seat := free_seat(party)) is not None:
        _sit_in_game(party, guest, seat)


def _fits_now(party: Party, guest: Guest) -> bool:
    return bool(party.settings.teams and guest.kind != "bot") or free_seat(party) is not None


def queue(party: Party, guest: Guest) -> None:
    if guest.queued_at is None:
        last = max((other.queued_at or 0 for other in party.guests), default=0)
        party.guests.change(guest, queued_at=last + 1)


def join_team(party: Party, guest: Guest, seat: int) -> None:
    if party.in_game and not party.guests.members(seat):
        _sit_in_game(party, guest, free_seat(party) or 0)
        return
    party.guests.change(guest, seat=seat, queued_at=None)
    _refresh_up(party)
    party.changed(Urgency.SOON)


def _sit_in_game(party: Party, guest: Guest, seat: int) -> None:
    party.guests.change(guest, seat=seat, queued_at=None)
    party.put_up(seat, guest)
    party.play(Move("join"))
    shown, game = party.shown, party.game
    if shown and game and shown.puzzle_number != game.puzzle_number and not game.tied:
        # The engine has opened the next round, but to anyone watching it is still to come.
        party.play(Move("return", seat))


def _smallest_team(party: Party) -> int:
    teams = [seat for seat in party.seats if party.is_team(seat)]
    if not teams:
        raise RefusedError("no_seat", "There is no team to join.")
    return min(teams, key=lambda seat: sum(is_about(party, g) for g in party.guests.members(seat)))


def dismiss(party: Party, guest: Guest) -> None:
    """Forgets a guest altogether, and frees their seat."""
    forget(party, guest)
    if guest.seat is None:
        return
    if party.game is None:
        arrange(party)
        return
    _refresh_up(party)
    if party.in_game and not party.guests.members(guest.seat):
        party.play(Move("vacate", guest.seat))


def _refresh_up(party: Party) -> None:
    """Makes sure that whoever controls each seat still sits there."""
    for seat in party.seats:
        up, members = party.up(seat), party.guests.members(seat)
        if (up is None or up.seat != seat) and (members or party.core.up[seat]):
            party.put_up(seat, members[0] if members else None)
