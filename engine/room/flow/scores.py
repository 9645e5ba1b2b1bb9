"""The order of the leaderboard, teams' scores, and who has won."""

from collections.abc import Mapping

from engine.game.along import nearest
from engine.game.state import Game
from engine.protocol.view import Phase
from engine.room.flow.taking_part import entrants
from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest
from engine.room.parts.sheet import BLANK_SHEET, Sheet
from engine.room.parts.state import RoomState


def points(room: RoomState, guest: Guest) -> int:
    return room.ledger.sheet(guest.id).points


def ranked(room: RoomState) -> list[tuple[Guest, int]]:
    """With their points: highest first, and in order of arrival among equals."""
    return _ranked(entrants(room), room.ledger.sheets)


@remembered
def _ranked(guests: tuple[Guest, ...], sheets: Mapping[str, Sheet]) -> list[tuple[Guest, int]]:
    scores = ((guest, sheets.get(guest.id, BLANK_SHEET).points) for guest in guests)
    return sorted(scores, key=lambda score: -score[1])


def champions(room: RoomState) -> list[Guest]:
    scores = ranked(room)
    return [guest for guest, points in scores if points and points == scores[0][1]]


def new_champion(room: RoomState) -> Guest | None:
    guests = entrants(room)
    sheets = [room.ledger.sheet(guest.id) for guest in guests]
    at = _overtaker([sheet.before for sheet in sheets], [sheet.points for sheet in sheets])
    return None if at is None else guests[at]


def new_leading_seat(room: RoomState, shown: Game) -> int | None:
    if shown.before_podiums:
        seats = range(len(room.ledger.team_means))
        before = [earlier_team_mean(room, seat) for seat in seats]
        return _overtaker(before, [team_mean(room, seat) for seat in seats])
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
    return _whole(exact_team_mean(room, seat))


def earlier_team_mean(room: RoomState, seat: int) -> int:
    """As this puzzle opened."""
    return max(0, _whole(sum(room.ledger.team_means[seat : seat + 1])))


def exact_team_mean(room: RoomState, seat: int) -> float:
    """Puzzle by puzzle, so that someone coming or going changes nothing that is already won."""
    ledger = room.ledger
    members = (guest for guest in room.guests.members(seat) if guest.id not in ledger.sitting_out)
    sheets = [(guest, ledger.sheet(guest.id)) for guest in members]
    gains = [s.points - s.before for guest, s in sheets if not guest.left or s.has_played]
    gain = sum(gains) / len(gains) if gains else 0.0
    return max(0.0, sum(ledger.team_means[seat : seat + 1]) + gain)


def _whole(mean: float) -> int:
    return nearest(round(mean, 6))  # A sum of thirds can fall just short of a half.


def winners(room: RoomState) -> list[int]:
    """The winning seats, less any that the host has since emptied. Nobody wins with nothing."""
    game = room.table.game
    if game is None or room.table.phase is not Phase.OVER:
        return []
    scorers = (seat for seat in game.winners if game.contestants[seat].total)
    return [seat for seat in scorers if room.guests.members(seat)]


def winners_without_podiums(room: RoomState) -> list[Guest]:
    """When the leaderboard decides, more guests can share the win than there are podiums."""
    shown = room.table.shown
    if not (shown and shown.over and shown.before_podiums and room.roster.lent):
        return []
    return [guest for guest in champions(room) if guest.seat is None]


def winning_guests(room: RoomState) -> list[Guest]:
    seated = (guest for seat in winners(room) for guest in room.guests.members(seat))
    return [*seated, *winners_without_podiums(room)]
