"""The evening's tally, which ranks everyone by games won and then by points."""

from collections.abc import Mapping

from engine.game.state import Game
from engine.protocol.picture import Tally
from engine.protocol.private import EveningPlace
from engine.protocol.view import Phase
from engine.room.flow import scores
from engine.room.parts.changes import remembered
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState


def tallies(room: RoomState, game: Game) -> list[Tally]:
    """This game's: one for each guest, and one for each team.

    Leaderboard points mean the same under all rules, so they count if there are any.
    """
    say, totals = room.words.render, dict(enumerate(each.total for each in game.contestants))
    by_leaderboard = any(sheet.points for sheet in room.ledger.sheets.values())
    winners, winning_seats = {g.id for g in scores.winning_guests(room)}, scores.winners(room)

    def of_guest(guest: Guest) -> Tally:
        at_podium = 0 if guest.seat is None else totals.get(guest.seat, 0)
        points = scores.points(room, guest) if by_leaderboard else at_podium
        return Tally(say(guest.podium_name), int(guest.id in winners), points, guest.face, guest.id)

    def of_team(seat: int) -> Tally:
        points = scores.team_mean(room, seat) if by_leaderboard else totals[seat]
        name, wins = say(room.seat_name(seat)), int(seat in winning_seats)
        return Tally(name, wins, points, id=f"seat{seat}", team=True)

    teams = filter(room.guests.members, range(room.roster.teams))
    return [*map(of_guest, room.guests.players + room.guests.bots), *map(of_team, teams)]


def standings(room: RoomState) -> tuple[Tally, ...]:
    """In the finale of a second or later game, of both guests and teams."""
    is_due = room.table.phase is Phase.OVER and room.results.games > 1
    return _placed(room.results.evening) if is_due else ()


@remembered
def _placed(evening: tuple[Tally, ...]) -> tuple[Tally, ...]:
    return tuple(tally for tally in evening if tally.place)


def places(room: RoomState) -> Mapping[str, EveningPlace]:
    return _places(standings(room))


@remembered
def _places(evening: tuple[Tally, ...]) -> Mapping[str, EveningPlace]:
    guests = [tally for tally in evening if not tally.team]
    return {t.id: EveningPlace(t.place, len(guests), t.wins, t.points) for t in guests}
