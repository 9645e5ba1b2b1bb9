"""Giving the podiums to the top of the leaderboard, after the rounds that everyone played."""

from engine.game.reports import Podiums
from engine.game.state import Game
from engine.language.text import t
from engine.room.flow import scores
from engine.room.flow.staging import play
from engine.room.flow.taking_part import entrants
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_SEATS


def are_due(room: RoomState, game: Game) -> bool:
    is_last = game.stage + 1 == game.rules.opening_rounds
    return game.round.banked and game.before_podiums and is_last and not room.roster.lent


def give_out(room: RoomState, game: Game) -> None:
    """With no contest to follow, the leaderboard's scores are the result."""
    if room.roster.teams:
        means = (scores.team_mean(room, seat) for seat in range(len(game.contestants)))
        play(room, Podiums(tuple(means), are_teams=True))
        return
    is_final = not game.has_contest_to_come
    hopefuls = [g for g in entrants(room) if is_final or (g.expected and not g.watching)]
    ranked = sorted(
        hopefuls or entrants(room), key=lambda g: (-scores.points(room, g), game.lot(g.id))
    )
    best = ranked[:MOST_SEATS]
    room.roster.lend_seats(best)
    totals = (scores.points(room, guest) if is_final else 0 for guest in best)
    play(room, Podiums(tuple(totals), are_teams=False))
    for guest in () if is_final else best:
        room.roster.tell(guest, t("news.qualified"))
