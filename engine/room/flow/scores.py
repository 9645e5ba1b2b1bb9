"""The order of the leaderboard, teams' scores, and who has won."""

import hashlib

from engine.game.state import Game
from engine.room.flow.taking_part import entrants
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState


def points(room: RoomState, guest: Guest) -> int:
    return room.ledger.entry(guest.id).points


def ranked(room: RoomState) -> list[Guest]:
    """Highest first, and in order of arrival among equals."""
    return sorted(entrants(room), key=lambda guest: -points(room, guest))


def champions(room: RoomState) -> list[Guest]:
    guests = ranked(room)
    best = points(room, guests[0]) if guests else 0
    return [guest for guest in guests if best and points(room, guest) == best]


def new_champion(room: RoomState) -> Guest | None:
    guests = entrants(room)
    entries = [room.ledger.entry(guest.id) for guest in guests]
    at = _overtaker([entry.before for entry in entries], [entry.points for entry in entries])
    return None if at is None else guests[at]


def new_leading_seat(room: RoomState, shown: Game) -> int | None:
    if shown.before_podiums:
        before = [round(mean) for mean in room.ledger.team_means]
        return _overtaker(before, [team_mean(room, seat) for seat in range(len(before))])
    leaders, leader = shown.leaders, room.table.leader
    return leaders[0] if len(leaders) == 1 and leader not in (None, leaders[0]) else None


def _overtaker(before: list[int], now: list[int]) -> int | None:
    """Which of them leads alone, and was behind when this puzzle opened."""
    best = max(now, default=0)
    if now.count(best) != 1:
        return None
    at = now.index(best)
    return at if before[at] < max(before) else None


def team_mean(room: RoomState, seat: int) -> int:
    return round(round(exact_team_mean(room, seat), 6))


def earlier_team_mean(room: RoomState, seat: int) -> int:
    """As this puzzle opened."""
    means = room.ledger.team_means
    return round(round(means[seat], 6)) if seat < len(means) else 0


def exact_team_mean(room: RoomState, seat: int) -> float:
    """Puzzle by puzzle, so that someone coming or going changes nothing that is already won."""
    ledger = room.ledger
    members = (guest for guest in room.guests.members(seat) if guest.id != ledger.author)
    entries = [(guest, ledger.entry(guest.id)) for guest in members]
    gains = [e.points - e.before for guest, e in entries if not guest.left or e.picks or e.tries]
    earlier = ledger.team_means[seat] if seat < len(ledger.team_means) else 0.0
    return earlier + (sum(gains) / len(gains) if gains else 0.0)


def winners(room: RoomState) -> list[int]:
    """The winning seats, less any that the host has since emptied. Nobody wins with nothing."""
    shown = room.table.shown
    if shown is None:
        return []
    scorers = (seat for seat in shown.winners if shown.contestants[seat].total)
    return [seat for seat in scorers if room.guests.members(seat)]


def winning_guests(room: RoomState) -> list[Guest]:
    seated = (guest for seat in winners(room) for guest in room.guests.members(seat))
    return [*seated, *winners_without_podiums(room)]


def winners_without_podiums(room: RoomState) -> list[Guest]:
    """When the leaderboard decides, more guests can share the win than there are podiums."""
    shown = room.table.shown
    if not (shown and shown.over and shown.before_podiums and room.roster.lent):
        return []
    return [guest for guest in champions(room) if guest.seat is None]


def lot(room: RoomState, *things: object) -> bytes:
    """Settles a tie, so that neither the alphabet nor who came first decides anything."""
    # A checksum would not do: it is linear, so it favours some of a set of similar ids.
    return hashlib.blake2s(repr((room.setup.seed, room.table.puzzle, things)).encode()).digest()
