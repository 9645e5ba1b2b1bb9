"""Who sits where: podiums, teams, the queue for a seat, and the way back to the lobby."""

from collections.abc import Sequence
from typing import Any

from engine.errors import RefusedError
from engine.game.state import Move
from engine.protocol.private import You
from engine.room.guests import Guest
from engine.room.party import Party, Urgency
from engine.rules.rules import MOST_SEATS

_BOT_NAMES = ("Gizmo", "Widget", "Pixel", "Bolt", "Cog", "Rivet")


def welcome(party: Party, name: str, **details: Any) -> Guest:
    party.core.arrivals += 1
    party.changed(Urgency.SOON)
    return party.guests.put(Guest(party.core.arrivals, name, **details))


def add_bot(party: Party, level: str) -> Guest:
    if not _has_place_for_bot(party):
        raise RefusedError("no_seat", "Every seat is taken.")
    if not party.in_game:
        back_to_lobby(party)
    taken = {guest.name.partition(" ")[0].casefold() for guest in party.guests}
    name = next((n for n in _BOT_NAMES if n.casefold() not in taken), "Bot")
    bot = welcome(party, f"{name} ({level})", kind="bot", level=level)
    take_seat(party, bot)
    return bot


def free_seat(party: Party) -> int | None:
    vacant = [seat for seat in party.seats if not party.guests.members(seat)]
    if party.in_game and vacant:
        return vacant[0]
    return len(party.seats) if len(party.seats) < MOST_SEATS else None


def _has_place_for_bot(party: Party) -> bool:
    if party.in_game:
        return free_seat(party) is not None
    bots = sum(guest.kind == "bot" for guest in party.guests)
    return bots + (party.settings.teams or _people_wanting_seats(party)) < MOST_SEATS


def has_place_for_person(party: Party) -> bool:
    """Between games a bot makes way, and a team always has room."""
    if party.settings.teams:
        return True
    if party.in_game:
        return free_seat(party) is not None
    return _people_wanting_seats(party) < MOST_SEATS


def _people_wanting_seats(party: Party) -> int:
    people = [guest for guest in party.guests if guest.kind != "bot" and not guest.left]
    return sum(guest.seat is not None or guest.queued_at is not None for guest in people)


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
    refresh_up(party)
    party.changed(Urgency.SOON)


def _sit_in_game(party: Party, guest: Guest, seat: int) -> None:
    party.guests.change(guest, seat=seat, queued_at=None)
    party.put_up(seat, guest)
    party.play(Move("join"))


def _smallest_team(party: Party) -> int:
    teams = [seat for seat in party.seats if party.is_team(seat)]
    if not teams:
        raise RefusedError("no_seat", "There is no team to join.")
    return min(teams, key=lambda seat: len(party.guests.members(seat)))


def refresh_up(party: Party) -> None:
    """Makes sure that whoever controls each seat still sits there."""
    for seat in party.seats:
        up, members = party.up(seat), party.guests.members(seat)
        if (up is None or up.seat != seat) and (members or party.core.up[seat]):
            party.put_up(seat, members[0] if members else None)


def turn_away(party: Party, client: str | None) -> None:
    """Tells a client that it has no place, unless it has."""
    if client and not party.guests.with_client(client):
        party.letters.append((client, You()))


def _forget(party: Party, guest: Guest) -> None:
    party.guests.remove(guest)
    party.reacted_at.pop(guest.id, None)
    turn_away(party, guest.client)
    turn_away(party, party.claims.pop(guest.id, None))
    party.changed(Urgency.SOON)


def dismiss(party: Party, guest: Guest) -> None:
    """Forgets a guest altogether, and frees their seat."""
    _forget(party, guest)
    if guest.seat is None:
        return
    if party.game is None:
        arrange(party)
        return
    refresh_up(party)
    if party.in_game and not party.guests.members(guest.seat):
        party.play(Move("vacate", guest.seat))


def arrange(party: Party, rebalance: bool = False) -> None:
    """Lays out the lobby's seats with no gaps: people first, then as many bots as still fit."""
    seated = sorted((g for g in party.guests if g.seat is not None), key=lambda g: g.seat or 0)
    queued = sorted((g for g in party.guests if g.queued_at), key=lambda g: g.queued_at or 0)
    bots = [guest for guest in seated + queued if guest.kind == "bot"]
    people = [guest for guest in seated + queued if guest.kind != "bot"]
    if rebalance:
        people = [guest for guest in party.guests if guest.kind != "bot"]
    if party.settings.teams:
        seats = _teams(people, party.settings.teams, rebalance)
    else:
        # A keyboard seat has no phone to follow the game on, so it keeps its podium.
        chosen = sorted(people, key=lambda guest: guest.kind != "keyboard")[:MOST_SEATS]
        seats = [[guest] for guest in people if guest in chosen]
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
            _forget(party, guest)
    party.core.up = tuple(members[0].id if members else None for members in seats)
    party.changed()


def back_to_lobby(party: Party) -> None:
    """Clears the game away, and lets the queue take the seats of those who scored least."""
    game = party.game
    if game is None:
        return
    party.core.earlier_puzzles += game.puzzle_number
    party.game = party.decision = party.core.turn = None
    party.core.paused = party.core.asking = False
    party.core.records = ()
    party.core.prompt += 1
    party.phase_since = party.now
    party.show.moments.clear()
    for guest in party.guests:
        if guest.left:
            _forget(party, guest)
        else:
            party.guests.change(guest, points=0, guesses=None)
    if not party.settings.teams:
        _rotate_out(party, [contestant.total for contestant in game.contestants])
    arrange(party)


def _rotate_out(party: Party, totals: Sequence[int]) -> None:
    seated = [guest for guest in party.guests if guest.kind != "bot" and guest.seat is not None]
    wanted = _people_wanting_seats(party) - MOST_SEATS
    challengers = sorted(seated, key=lambda guest: totals[guest.seat or 0])[:-1]
    for guest in [g for g in challengers if g.kind == "phone"][: max(0, wanted)]:
        party.guests.change(guest, seat=None)
